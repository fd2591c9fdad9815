package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/xsolve/xsolve/internal/sudoku/lzstring"
)

// packed returns a grid as the script sends it, with further keys.
func packed(line, keys string) string {
	size := map[int]int{16: 4, 81: 9}[len(line)]
	grid := make([][]json.RawMessage, size)
	for i, c := range line {
		cell := "{}"
		if c != '.' {
			cell = fmt.Sprintf(`{"value":%c,"given":true}`, c)
		}
		grid[i/size] = append(grid[i/size], json.RawMessage(cell))
	}
	rows, _ := json.Marshal(grid)
	return lzstring.Pack(fmt.Sprintf(`{"size":%d,"grid":%s,"disabledlogic":[]%s}`, size, rows, keys))
}

// A script plays the part of the user script.
type script struct {
	*testing.T
	socket *websocket.Conn
	nonce  int
}

func connect(t *testing.T, address, origin string) (*script, error) {
	socket, _, err := websocket.Dial(t.Context(), address, &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}})
	if err == nil {
		t.Cleanup(func() { _ = socket.CloseNow() })
	}
	return &script{T: t, socket: socket}, err
}

// ask returns the first reply to a command, or with whole the last.
func (s *script) ask(command, data string, whole bool) string {
	s.Helper()
	s.nonce++
	message := fmt.Sprintf(`{"nonce":%d,"command":%q,"dataType":"fpuzzles","data":%q}`, s.nonce, command, data)
	err := s.socket.Write(s.Context(), websocket.MessageText, []byte(message))
	for err == nil {
		var reply []byte
		_, reply, err = s.socket.Read(s.Context())
		if rest, ok := strings.CutPrefix(string(reply), fmt.Sprintf(`{"nonce":%d,`, s.nonce)); ok && (!whole || !strings.Contains(rest, `"inProgress":true`)) {
			return rest
		}
	}
	s.Fatal(err)
	return ""
}

func TestTheSocketAnswersTheScript(t *testing.T) {
	address, _ := serve(t, usual)
	s, err := connect(t, address, "https://www.f-puzzles.com")
	if err != nil {
		t.Fatal(err)
	}
	const several, broken = "12343412........", "11.............."
	inProgress := lzstring.Pack(`{"size":4,"grid":[[{"value":1,"given":true},{},{},{}],[{},{},{},{"centerPencilMarks":[2]}],` +
		`[{"value":4},{"centerPencilMarks":[1,2]},{},{}],[{},{},{},{}]]}`)
	if got := s.ask("count", packed(strings.Repeat(".", 81), ""), false); !strings.Contains(got, `"inProgress":true`) {
		t.Errorf("a long count starts with %s", got)
	}
	for _, c := range []struct{ command, data, want string }{
		{"cancel", "", `"type":"canceled"}`},
		{"solve", packed(unique, ""), `"type":"solved","solution":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]}`},
		{"solve", packed(broken, ""), `"type":"invalid","message":"There is no solution."}`},
		{"check", packed(several, ""), `"type":"count","count":2,"inProgress":false}`},
		{"count", packed(several, ""), `"count":4,"inProgress":false}`},
		{"count", packed(broken, ""), `"count":0,"inProgress":false}`},
		{"truecandidates", packed(several, ""), `,0,1,0,0,0,1,0,1,1,0,1,0,`},
		{"truecandidates", packed(several, `,"truecandidatesoptions":["truecandidatesnumsolutions=3"]`), `,0,3,0,0,0,2,0,2,2,0,2,0,`},
		{"truecandidates", packed(broken, ""), `"type":"invalid"`},
		{"solvepath", packed(unique, ""), `The puzzle is solved.\n","cells":[{"value":1,`},
		{"solvepath", packed(several, ""), `No technique goes further.\n","cells":[`},
		{"step", packed(broken, ""), `"type":"invalid"`},
		{"step", inProgress, `{"value":2,"candidates":[]},{"value":4,"candidates":[]},{"value":0,"candidates":[1]}`},
		{"estimate", packed(several, ""), `"type":"estimate","estimate":4,"stderr":0,`},
		{"solve", packed(unique, `,"novelrule":[{"cells":["R1C1"]}]`), `does not know the f-puzzles rule`},
		{"solve", "not packed", `"type":"invalid","message":"cannot read the puzzle`},
		{"guess", packed(unique, ""), `unknown command`},
	} {
		if got := s.ask(c.command, c.data, true); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s, want %s in it", c.command, got, c.want)
		}
	}
}

func TestTheSocketRefusesOtherSites(t *testing.T) {
	address, _ := serve(t, usual)
	for origin, allowed := range map[string]bool{
		"https://f-puzzles.com": true, "http://f-puzzles.com": false, "https://f-puzzles.com.example": false, "https://other.example": false, "null": false,
	} {
		if _, err := connect(t, address, origin); (err == nil) != allowed {
			t.Errorf("%s: got %v", origin, err)
		}
	}
}
