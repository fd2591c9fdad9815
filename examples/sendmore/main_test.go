package main

func Example() {
	main()
	// Output:
	// 9567 + 1085 = 10652
}
