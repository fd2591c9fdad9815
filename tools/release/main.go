// Release makes the archives of one version, for Linux, macOS and Windows on
// amd64 and arm64. Each holds the command, its shell completions, the manual
// and the sample inputs. From the repository's root:
//
//	go run -C tools ./release v1.0.0
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	root       = ".." // of the repository, from this module
	mainPath   = "./cmd/xsolve"
	versionVar = "github.com/xsolve/xsolve/cmd/xsolve/internal/cli.release"
)

func main() {
	out := flag.String("o", root+"/dist", "the `folder` for the archives")
	flag.Parse()
	if log.SetFlags(0); flag.NArg() != 1 {
		log.Fatal("usage: go run -C tools ./release [-o FOLDER] VERSION")
	}
	if err := release(flag.Arg(0), *out); err != nil {
		log.Fatal(err)
	}
}

func release(version, out string) error {
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, processor := range []string{"amd64", "arm64"} {
			name, content, err := archive(version, system, processor)
			if err != nil {
				return err
			}
			if err := os.WriteFile(filepath.Join(out, name), content, 0o666); err != nil {
				return err
			}
			fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(content), name)
			log.Print(name)
		}
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o666)
}

// archive returns the name and content of one system's archive.
func archive(version, system, processor string) (string, []byte, error) {
	stage, err := os.MkdirTemp("", "xsolve-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage) //nolint:errcheck // It lies in the system's temporary folder.

	name := fmt.Sprintf("xsolve-%s-%s-%s", version, system, processor)
	dir := filepath.Join(stage, name) + string(filepath.Separator)
	if err := addCompanions(dir); err != nil {
		return "", nil, err
	}
	target := []string{"GOOS=" + system, "GOARCH=" + processor, "CGO_ENABLED=0"}
	if _, err := run(target, "go", "build", "-trimpath", "-ldflags", "-s -w -X "+versionVar+"="+version, "-o", dir, mainPath); err != nil {
		return "", nil, err
	}
	pack, extension := packTar, ".tar.gz"
	if system == "windows" {
		pack, extension = packZip, ".zip"
	}
	var packed bytes.Buffer
	err = pack(&packed, os.DirFS(stage))
	return name + extension, packed.Bytes(), err
}

// addCompanions puts into dir all that goes with the command.
func addCompanions(dir string) error {
	tracked, err := run(nil, "git", "ls-files", "README.md", "LICENSE", "docs", "examples", ":!*.go")
	if err != nil {
		return err
	}
	files := map[string][]byte{}
	for name := range strings.FieldsSeq(string(tracked)) {
		if files[name], err = os.ReadFile(filepath.Join(root, name)); err != nil {
			return err
		}
	}
	for shell, name := range map[string]string{"bash": "xsolve.bash", "zsh": "_xsolve", "fish": "xsolve.fish"} {
		if files["completions/"+name], err = run(nil, "go", "run", mainPath, "completion", shell); err != nil {
			return err
		}
	}
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, content, 0o666)); err != nil {
			return err
		}
	}
	return nil
}

// run runs a program in the repository's root, and returns its output.
func run(env []string, program string, args ...string) ([]byte, error) {
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env, cmd.Stderr = root, append(os.Environ(), env...), os.Stderr
	return cmd.Output()
}

func packTar(w io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}

func packZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}
