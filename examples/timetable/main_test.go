package main

func Example() {
	main()
	// Output:
	// 7a  8:00 algebra
	// 7a 10:00 physics
	// 7a 13:00 music
	// 7b  9:00 algebra
	// 7b  8:00 physics
	// 7b 11:00 music
	// cost 224
}
