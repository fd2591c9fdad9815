//go:build !amd64 || purego

package lanes

// Best returns the fastest kernel that this processor runs.
func Best() Kernel { return Scalar }

// Nothing calls these, as no kernel above Best runs.

const noAssembly = "lanes: this build has no vector kernel"

func sweepAVX512(*block) (alive, quiet, full uint32)    { panic(noAssembly) }
func sweepAVX2(*block, int) (alive, quiet, full uint32) { panic(noAssembly) }
func forkAVX512(*block)                                 { panic(noAssembly) }
func forkAVX2(*block, int)                              { panic(noAssembly) }
func setDigitsAVX2(*board, *Digits)                     { panic(noAssembly) }
func setMarksAVX2(*board, *Marks)                       { panic(noAssembly) }
