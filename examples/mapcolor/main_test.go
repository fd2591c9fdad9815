package main

func Example() {
	main()
	// Output:
	// WA  blue
	// NT  green
	// SA  red
	// QLD blue
	// NSW green
	// VIC blue
	// TAS red
	// one of 18 colorings
}
