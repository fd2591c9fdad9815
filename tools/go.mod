module github.com/xsolve/xsolve/tools

go 1.26
