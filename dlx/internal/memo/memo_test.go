package memo

import (
	"bytes"
	"encoding/binary"
	"sync"
	"testing"
)

// entry returns the nth key and its value, in various lengths.
func entry(n int) (key, value []byte) {
	key = binary.AppendUvarint(make([]byte, n%13), uint64(n+1))
	return key, bytes.Repeat(key, n%4)
}

func TestRemembersWhatFits(t *testing.T) {
	const n = 20_000
	table := New(64 << 20)
	for i := range n {
		table.Put(entry(i))
	}
	for i := range 2 * n {
		key, want := entry(i)
		if got, ok := table.Get(nil, key); ok != (i < n) || ok && !bytes.Equal(got, want) {
			t.Fatalf("key %d: got %v, %t", i, got, ok)
		}
	}
}

func TestStaysWithinItsMemory(t *testing.T) {
	for _, size := range []int64{0, 5000, 40_000, 3 << 20} {
		table := New(size)
		var threads sync.WaitGroup
		for thread := range 3 {
			threads.Go(func() {
				for i := thread; i < 120_000; i += 3 {
					table.Put(entry(i))
					key, want := entry(i * 7 / 8)
					if got, ok := table.Get(nil, key); ok && !bytes.Equal(got, want) {
						t.Errorf("size %d: key %v has value %v", size, key, got)
						return
					}
				}
			})
		}
		threads.Wait()
		var held int64
		for i := range table.shards {
			held += int64(8*len(table.shards[i].index) + chunkSize*len(table.shards[i].chunks))
		}
		if held > size {
			t.Errorf("a table of %d bytes holds %d", size, held)
		}
	}
}

func TestCollidingKeysStayApart(t *testing.T) {
	table, seen := New(1<<20), make(map[uint32][]byte)
	for n := 0; ; n++ {
		key, _ := entry(n)
		_, tag := table.shardOf(key)
		other, collides := seen[tag]
		if seen[tag] = key; !collides {
			continue
		}
		table.Put(other, []byte("other"))
		if got, ok := table.Get(nil, key); ok {
			t.Fatalf("key %v has the value %q of key %v", key, got, other)
		}
		table.Put(key, []byte("own"))
		if got, _ := table.Get(nil, key); string(got) != "own" {
			t.Fatalf("got %q", got)
		}
		return
	}
}

func TestIgnoresRecordsTooLong(t *testing.T) {
	table, key := New(1<<20), make([]byte, 1<<16+1)
	table.Put(key, nil)
	if _, ok := table.Get(nil, key[:1]); ok {
		t.Error("a long key was taken for its beginning")
	}
}
