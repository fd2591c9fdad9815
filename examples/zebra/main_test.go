package main

func Example() {
	main()
	// Output:
	// 1 Norwegian, yellow, water, fox, painting
	// 2 Ukrainian, blue, tea, horse, reading
	// 3 English, red, milk, snails, chess
	// 4 Spanish, ivory, juice, dog, dancing
	// 5 Japanese, green, coffee, zebra, football
}
