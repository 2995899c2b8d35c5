package main

import "golang.org/x/sys/windows"

// alert uses a message box, because the app has no console.
func alert(message string) {
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(message), windows.StringToUTF16Ptr(words.T("site.name")), windows.MB_ICONERROR)
}
