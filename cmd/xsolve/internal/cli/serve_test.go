package cli

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestServePrintsItsAddressAndAnswersUntilInterrupted(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), "xsolve", "serve", "--port", "0", "--timeout", "1m", "--memory", "1GB", "--threads", "1")
	stdout, err := cmd.StdoutPipe()
	if err != nil || cmd.Start() != nil {
		t.Fatal("cannot start: ", err)
	}
	address, _ := bufio.NewReader(stdout).ReadString('\n')
	if !strings.HasPrefix(address, "http://127.0.0.1:") {
		t.Fatalf("the first line is %q", address)
	}
	request := strings.NewReader(`{"version": 1, "verb": "count", "text": "12343412........"}`)
	response, err := http.Post(strings.TrimSpace(address)+"api", "application/json", request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close() //nolint:errcheck // It is only read.
	if answer, _ := io.ReadAll(response.Body); !strings.Contains(string(answer), `"count":"4"`) {
		t.Errorf("got %s", answer)
	}
	if cmd.Process.Signal(os.Interrupt) != nil {
		t.Skip("this system has no interrupts")
	}
	if err := cmd.Wait(); err != nil {
		t.Error(err)
	}
}
