//go:build !unix

package store

import (
	"io/fs"
	"os"
)

// giveToFolderOwner has nothing to do where a file inherits its folder's rights.
func giveToFolderOwner(*os.File) error { return nil }

func checkWritable(path string) error {
	if info, err := os.Stat(path); err == nil && !info.IsDir() && info.Mode()&0o200 == 0 {
		return unusable(path, fs.ErrPermission)
	}
	return nil
}

func syncFolder(string) {}
