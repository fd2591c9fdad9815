package lanes

// width is the number of lanes.
const width = 16

// A laneWords is one vector: the same word of every lane.
type laneWords [width]uint32

// boards holds one board for each lane.
type boards [3][9]laneWords

// A block is the memory of the assembly; tools/asm/lanes/block.go is its map.
type block struct {
	current boards
	rest    boards // after a fork, the branches that it postponed
	_       [37]laneWords
}

// get copies a lane's board out.
func (all *boards) get(lane int, b *board) {
	lane &= width - 1
	for band := range b {
		w, p := &b[band], &all[band]
		w[0], w[1], w[2] = p[0][lane], p[1][lane], p[2][lane]
		w[3], w[4], w[5] = p[3][lane], p[4][lane], p[5][lane]
		w[6], w[7], w[8] = p[6][lane], p[7][lane], p[8][lane]
	}
}

// put copies a board into a lane.
func (all *boards) put(lane int, b *board) {
	lane &= width - 1
	for band := range b {
		w, p := &b[band], &all[band]
		p[0][lane], p[1][lane], p[2][lane] = w[0], w[1], w[2]
		p[3][lane], p[4][lane], p[5][lane] = w[3], w[4], w[5]
		p[6][lane], p[7][lane], p[8][lane] = w[6], w[7], w[8]
	}
}

// sweep propagates at least the busy lanes once; see sweepAVX512.
func (k *block) sweep(kernel Kernel, busy uint32) (alive, quiet, full uint32) {
	if kernel == AVX512 {
		return sweepAVX512(k)
	}
	for first := 0; first < width; first += 8 {
		if uint8(busy>>first) != 0 {
			a, q, f := sweepAVX2(k, first)
			alive, quiet, full = alive|a<<first, quiet|q<<first, full|f<<first
		}
	}
	return alive, quiet, full
}

// fork guesses in at least the given lanes, which the last sweep left stuck; see
// forkAVX512.
func (k *block) fork(kernel Kernel, stuck uint32) {
	if kernel == AVX512 {
		forkAVX512(k)
		return
	}
	for first := 0; first < width; first += 8 {
		if uint8(stuck>>first) != 0 {
			forkAVX2(k, first)
		}
	}
}
