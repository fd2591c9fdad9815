package tiling

import (
	"bytes"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/base/yamldoc"
)

type (
	// An InputError is a fault in the input. Its fields are Line and Column,
	// from 1 and 0 where they do not apply, and Message.
	InputError = text.Error

	// A Warning tells of something that was accepted but may not be what was
	// meant. Its fields are a stable Code and a Message.
	Warning = text.Warning

	// Limits lowers the size limits for one read. The fields Document, Items,
	// Options and Entries apply here; 0 keeps the built-in limit.
	Limits = text.Limits
)

// version is the version of the YAML format.
const version = 1

// A ReadSetting changes how [Read] works.
type ReadSetting func(*readSettings)

type readSettings struct{ limits Limits }

// WithLimits lowers the size limits.
func WithLimits(l Limits) ReadSetting { return func(s *readSettings) { s.limits = l } }

var (
	keyStartsLine = regexp.MustCompile(`(?m)^[ \t]*["']?(board|pieces)["']?[ \t]*:\s`)
	keyInBraces   = regexp.MustCompile(`[{,]\s*["']?(board|pieces)["']?\s*:`)
)

// Detect reports whether the first lines of a text look like a tiling: a line
// starts with the YAML key "board" or "pieces". One is enough, since the drawing
// under it may be long. Text in braces, such as JSON, must have both.
func Detect(head []byte) bool {
	if !bytes.Contains(head, []byte("board")) && !bytes.Contains(head, []byte("pieces")) {
		return false // Every input comes by here, and this is far quicker than the patterns.
	}
	return keyStartsLine.Match(head) ||
		bytes.HasPrefix(bytes.TrimSpace(head), []byte("{")) && len(keyInBraces.FindAllIndex(head, 2)) == 2
}

// Read reads a puzzle in YAML, as UTF-8 or UTF-16, plain or packed with gzip.
// A fault in the input is an [*InputError]. The format is in docs/tiling.md.
func Read(r io.Reader, settings ...ReadSetting) (*Puzzle, error) {
	var s readSettings
	for _, set := range settings {
		set(&s)
	}
	root, err := readDocument(r, text.Resolve(s.limits).Document)
	if err != nil {
		return nil, err
	}
	fields, err := root.Fields("board", "pieces", "version", "title", "fill", "turn", "flip")
	if err != nil {
		return nil, err
	}
	for _, key := range []string{"board", "pieces"} {
		if _, ok := fields[key]; !ok {
			return nil, root.Errorf("a tiling needs the key %q", key)
		}
	}
	b, err := readPuzzle(fields)
	if err != nil {
		return nil, err
	}
	b.limits = s.limits
	p, err := b.Build()
	if err != nil {
		return nil, fields["pieces"].Errorf("%v", err)
	}
	return p, nil
}

func readDocument(r io.Reader, limit int) (root yamldoc.Node, err error) {
	decoded, err := text.Decode(r)
	if err != nil {
		return root, err
	}
	source, err := io.ReadAll(io.LimitReader(decoded, int64(limit)+1))
	if err != nil {
		return root, err
	}
	if len(source) > limit {
		return root, text.TooMany("bytes", "MaxDocument", limit)
	}
	documents, err := yamldoc.Parse(source)
	switch {
	case err != nil:
		return root, err
	case len(documents) == 0:
		return root, text.Errorf(0, 0, `the input is empty: a tiling needs the keys "board" and "pieces"`)
	case len(documents) > 1:
		return root, documents[1].Errorf("a second document starts here, but a file holds one tiling")
	}
	return documents[0], nil
}

// optional sets *value from a field, if that is present.
func optional[T int | bool | string](fields map[string]yamldoc.Node, key string, read func(yamldoc.Node) (T, error), value *T) (err error) {
	if node, ok := fields[key]; ok {
		*value, err = read(node)
	}
	return err
}

func readPuzzle(fields map[string]yamldoc.Node) (*Builder, error) {
	written, fill := version, true
	if err := optional(fields, "version", yamldoc.Node.Int, &written); err != nil {
		return nil, err
	}
	if written != version {
		return nil, fields["version"].Errorf("this release reads version %d of the tiling format, not %d", version, written)
	}
	board, err := readShape(fields["board"])
	if err != nil {
		return nil, err
	}
	b := NewBuilder(board)
	if title, ok := fields["title"]; ok && !title.IsEmpty() {
		if b.title, err = title.Text(); err != nil {
			return nil, err
		}
	}
	if err := optional(fields, "fill", yamldoc.Node.Bool, &fill); err != nil {
		return nil, err
	}
	b.gaps = !fill
	for _, entry := range fields["pieces"].List() {
		pieces, err := readPieces(entry, fields)
		if err != nil {
			return nil, err
		}
		if b.Add(pieces...); b.err != nil {
			return nil, entry.Errorf("%v", b.err)
		}
	}
	return b, nil
}

var sizePattern = regexp.MustCompile(`^(\d+) *[xX×] *(\d+)(?: *[xX×] *(\d+))?$`)

// readShape reads a size or a drawing.
func readShape(node yamldoc.Node) (Shape, error) {
	const advice = `expected a size such as 6x10, or a drawing with "|" after the colon and its rows indented below`
	if node.IsEmpty() {
		return nil, node.Errorf(advice)
	}
	written, err := node.Text()
	if err != nil {
		return nil, node.Errorf(advice)
	}
	size := sizePattern.FindStringSubmatch(written)
	if size == nil {
		if !node.KeepsLines() { // YAML would have taken rows for comments, or joined them.
			return nil, node.Errorf(advice)
		}
		return parseShape(written, node.ErrorIn)
	}
	sides := [3]int{1, 1, 1}
	for i, side := range size[1:] {
		if side != "" {
			sides[i], _ = strconv.Atoi(side) // One that overflows is too large for Box.
		}
	}
	box := Box(sides[0], sides[1], sides[2])
	if box == nil {
		return nil, node.Errorf("a shape has 1 to %d cells (MaxCells), which %s has not", MaxCells, text.Quote(written))
	}
	return box, nil
}

// readPieces reads one entry of the list of pieces, under the puzzle's keys.
func readPieces(entry yamldoc.Node, puzzle map[string]yamldoc.Node) (pieces []Piece, err error) {
	fields := map[string]yamldoc.Node{"set": entry}
	if entry.IsMapping() {
		if fields, err = entry.Fields("shape", "name", "set", "only", "count", "turn", "flip"); err != nil {
			return nil, err
		}
	}
	_, drawn := fields["shape"]
	switch _, builtIn := fields["set"]; {
	case drawn == builtIn:
		return nil, entry.Errorf(`a piece needs either a "shape" or a "set"`)
	case drawn:
		pieces, err = readDrawn(fields)
	default:
		pieces, err = readSet(fields)
	}
	if err != nil {
		return nil, err
	}
	for i := range pieces {
		piece := &pieces[i]
		if piece.Moves, err = readMoves(piece.Moves, puzzle, fields); err != nil {
			return nil, err
		}
		if count, ok := fields["count"]; ok {
			if piece.Min, piece.Max, err = readCount(count); err != nil {
				return nil, err
			}
		}
	}
	return pieces, nil
}

func readDrawn(fields map[string]yamldoc.Node) (pieces []Piece, err error) {
	if only, ok := fields["only"]; ok {
		return nil, only.Errorf(`"only" picks from a "set", and this piece has a "shape"`)
	}
	var piece Piece
	if piece.Shape, err = readShape(fields["shape"]); err != nil {
		return nil, err
	}
	err = optional(fields, "name", yamldoc.Node.Text, &piece.Name)
	return []Piece{piece}, err
}

func readSet(fields map[string]yamldoc.Node) ([]Piece, error) {
	if name, ok := fields["name"]; ok {
		return nil, name.Errorf(`the pieces of a set have their own names; "only" picks among them`)
	}
	name, err := fields["set"].Text()
	if err != nil {
		return nil, err
	}
	set, err := Set(strings.ToLower(name))
	if err != nil {
		return nil, fields["set"].Errorf("%v", err)
	}
	if only, ok := fields["only"]; ok {
		return pick(set, only)
	}
	return set, nil
}

func pick(set []Piece, only yamldoc.Node) ([]Piece, error) {
	var names []string
	for _, piece := range set {
		names = append(names, piece.Name)
	}
	var picked []Piece
	for _, node := range only.List() {
		name, err := node.Text()
		if err != nil {
			return nil, err
		}
		i := slices.Index(names, name)
		if i < 0 {
			return nil, node.Errorf("the set has no piece %s, only %s", text.Quote(name), strings.Join(names, " "))
		}
		picked = append(picked, set[i])
	}
	if picked == nil {
		return nil, only.Errorf(`"only" picks no piece: name some of %s, or leave it out for all`, strings.Join(names, " "))
	}
	return picked, nil
}

// readMoves applies the keys "turn" and "flip": the puzzle's, then the piece's
// own. A piece that may not turn flips only if it is told to, and so does a
// one-sided piece, whose built-in moves are Turn.
func readMoves(builtIn Moves, puzzle, piece map[string]yamldoc.Node) (Moves, error) {
	turns, flips, natural := true, false, builtIn == Natural
	for _, fields := range []map[string]yamldoc.Node{puzzle, piece} {
		if err := optional(fields, "turn", yamldoc.Node.Bool, &turns); err != nil {
			return 0, err
		}
		if err := optional(fields, "flip", yamldoc.Node.Bool, &flips); err != nil {
			return 0, err
		}
		_, told := fields["flip"]
		natural = natural && !told
	}
	switch {
	case turns && natural:
		return Natural, nil
	case turns && flips:
		return TurnAndFlip, nil
	case turns:
		return Turn, nil
	case flips:
		return Flip, nil
	}
	return Fixed, nil
}

var countPattern = regexp.MustCompile(`^(\d{1,9})(?: *(?:-|–|\.\.) *(\d{1,9})| *(\+))?$`)

// readCount reads 2, 0-3, 1+ or unlimited.
func readCount(node yamldoc.Node) (least, most int, err error) {
	written, err := node.Text()
	if word := strings.ToLower(written); word == "unlimited" || word == "any" {
		return 0, Unlimited, nil
	}
	parts := countPattern.FindStringSubmatch(written)
	if err != nil || parts == nil {
		return 0, 0, node.Errorf("expected a count such as 2, 0-3, 1+ or unlimited")
	}
	least, _ = strconv.Atoi(parts[1])
	switch most = least; {
	case parts[3] != "":
		most = Unlimited
	case parts[2] != "":
		most, _ = strconv.Atoi(parts[2])
	}
	if most < max(least, 1) {
		return 0, 0, node.Errorf("the count %s allows no copy of the piece", written)
	}
	return least, most, nil
}
