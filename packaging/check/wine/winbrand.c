/* Wine 8 lacks this library, where Wails asks for the system's name. */
#include <windows.h>

__declspec(dllexport) PWSTR WINAPI BrandingFormatString(PCWSTR format) {
  return lstrcpyW(GlobalAlloc(GMEM_FIXED, sizeof L"Wine"), L"Wine");
}
