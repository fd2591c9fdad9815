package main

func Example() {
	main()
	// Output:
	// 1236 placements, 8 tilings
}
