// Package memo remembers values by exact keys, in bounded memory, for many
// goroutines at once.
//
// Keys are stored and compared in full, so a hash collision costs only time.
// The table is cut into shards, each with its own lock, an open-addressed index
// and an arena of records:
//
//	index   | 32 bits of hash | 1 + the record's place in the arena |
//	record  | key length | value length | key | value |
//
// A shard grows on demand to its share of the memory. When that is full, the
// shard forgets everything and fills up again.
package memo

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"sync"
)

const (
	chunkSize  = 1 << 13 // the arena grows by this much; no record is longer
	headerSize = 4
	firstSlots = 1 << 8
	maxShards  = 64
	minShard   = 1 << 20 // bytes, where there is more than one
	maxShard   = 1 << 31 // bytes, so that a place fits in 32 bits
)

// A Table maps keys to values, and may forget any of them at any time.
type Table struct {
	shards []shard

	// OnFull, if set before the table is used, is called whenever it must forget.
	OnFull func()
}

type shard struct {
	sync.Mutex
	limit   int64
	index   []uint64
	records int
	chunks  [][]byte
	end     int64 // the place of the next record
	_       [64]byte
}

// New returns an empty table that will take at most about size bytes.
func New(size int64) *Table {
	n := min(max(size/minShard, 1), maxShards)
	t := &Table{shards: make([]shard, n)}
	for i := range t.shards {
		t.shards[i].limit = min(size/n, maxShard)
	}
	return t
}

// Get appends the value of a key to dst, if the table has it.
func (t *Table) Get(dst, key []byte) (value []byte, ok bool) {
	s, tag := t.shardOf(key)
	s.Lock()
	value, ok = s.find(key, tag)
	dst = append(dst, value...)
	s.Unlock()
	return dst, ok
}

func (s *shard) find(key []byte, tag uint32) (value []byte, ok bool) {
	if s.index == nil {
		return nil, false
	}
	mask := uint32(len(s.index) - 1)
	for at := tag & mask; s.index[at] != 0; at = (at + 1) & mask {
		if uint32(s.index[at]>>32) != tag {
			continue
		}
		place := uint32(s.index[at]) - 1
		record := s.chunks[place/chunkSize][place%chunkSize:]
		keyLen, valueLen := binary.LittleEndian.Uint16(record), binary.LittleEndian.Uint16(record[2:])
		if bytes.Equal(record[headerSize:][:keyLen], key) {
			return record[headerSize+keyLen:][:valueLen], true
		}
	}
	return nil, false
}

// Put offers the table a key's value. A key must always have the same value.
func (t *Table) Put(key, value []byte) {
	size := int64(headerSize + len(key) + len(value))
	if size > chunkSize {
		return
	}
	s, tag := t.shardOf(key)
	s.Lock()
	defer s.Unlock()
	if !s.makeRoom(size) {
		if t.OnFull != nil {
			t.OnFull()
		}
		clear(s.index)
		s.records, s.end = 0, 0
		if !s.makeRoom(size) {
			return
		}
	}
	record := s.chunks[s.end/chunkSize][s.end%chunkSize:]
	binary.LittleEndian.PutUint16(record, uint16(len(key)))
	binary.LittleEndian.PutUint16(record[2:], uint16(len(value)))
	copy(record[headerSize:], key)
	copy(record[headerSize+len(key):], value)
	insert(s.index, uint64(tag)<<32|uint64(s.end+1))
	s.records++
	s.end += size
}

// makeRoom prepares the shard for one more record, unless that would take too
// much memory. It keeps the index at most half full.
func (s *shard) makeRoom(size int64) bool {
	if rest := chunkSize - s.end%chunkSize; rest < size {
		s.end += rest
	}
	slots, chunks := max(len(s.index), firstSlots), max(len(s.chunks), int(s.end/chunkSize)+1)
	if 2*(s.records+1) > slots {
		slots *= 2
	}
	if 8*int64(slots)+chunkSize*int64(chunks) > s.limit {
		return false
	}
	if chunks > len(s.chunks) {
		s.chunks = append(s.chunks, make([]byte, chunkSize))
	}
	if old := s.index; slots > len(old) {
		s.index = make([]uint64, slots)
		for _, slot := range old {
			if slot != 0 {
				insert(s.index, slot)
			}
		}
	}
	return true
}

func insert(index []uint64, slot uint64) {
	mask := uint32(len(index) - 1)
	at := uint32(slot>>32) & mask
	for index[at] != 0 {
		at = (at + 1) & mask
	}
	index[at] = slot
}

func (t *Table) shardOf(key []byte) (s *shard, tag uint32) {
	h := hash(key)
	return &t.shards[(h>>32)*uint64(len(t.shards))>>32], uint32(h)
}

// hash has no random seed, unlike hash/maphash, so that every run forgets the
// same things and does the same work.
func hash(key []byte) uint64 {
	h := uint64(len(key))
	for ; len(key) >= 8; key = key[8:] {
		h = mix(h ^ binary.LittleEndian.Uint64(key))
	}
	var tail uint64
	for _, b := range key {
		tail = tail<<8 | uint64(b)
	}
	return mix(mix(h ^ tail))
}

func mix(x uint64) uint64 {
	const golden = 0x9e3779b97f4a7c15
	hi, lo := bits.Mul64(x+golden, golden)
	return hi ^ lo
}
