package main

func Example() {
	main()
	// Output:
	// Sat early: cook
	// Sat late: porter
	// Sat late: trainee
	// Sun early: driver
	// Sun late: porter
	// cost 11
}
