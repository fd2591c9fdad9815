package main

func Example() {
	main()
	// Unordered output:
	// [4 1 3 1 2 4 3 2]
	// [2 3 4 2 1 3 1 4]
}
