// Site builds the page as a static site, whose solver is WebAssembly.
//
//	go run ./internal/web/site DIR
//
// Any web server can serve DIR, under any path.
package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/xsolve/xsolve/internal/web"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: go run ./internal/web/site DIR")
		os.Exit(2)
	}
	if err := build(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

// forSite turns the server's index.html into the site's.
var forSite = strings.NewReplacer(`data-solver="server"`, `data-solver="wasm"`, "script-src 'self'", "script-src 'self' 'wasm-unsafe-eval'")

func build(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	compile := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(dir, "xsolve.wasm"),
		"github.com/xsolve/xsolve/internal/web/wasm")
	compile.Env, compile.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := compile.Run(); err != nil {
		return err
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	// The script that runs a Go program belongs to the release of Go that compiled it.
	if err := copyFiles(dir, os.DirFS(filepath.Join(string(bytes.TrimSpace(root)), "lib", "wasm")), "wasm_exec.js"); err != nil {
		return err
	}
	return copyFiles(dir, web.Files(), "*")
}

func copyFiles(dir string, from fs.FS, pattern string) error {
	names, _ := fs.Glob(from, pattern) // The pattern is sound.
	if len(names) == 0 {
		return fmt.Errorf("%s is missing", pattern)
	}
	for _, name := range names {
		content, err := fs.ReadFile(from, name)
		if err != nil {
			return err
		}
		if name == "index.html" {
			content = []byte(forSite.Replace(string(content)))
		}
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o666); err != nil {
			return err
		}
	}
	return nil
}
