#include "app/console.h"

#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <cstdlib>
#include <initializer_list>

void gb::useUtf8Console() {
    const bool attached = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    for (std::FILE* stream : {stdout, stderr}) {
        if (attached && _fileno(stream) < 0) {
            std::freopen("CONOUT$", "w", stream);
        }
        if (_fileno(stream) >= 0 && _isatty(_fileno(stream)) == 0) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
    // The code pages belong to the console, which outlives the program.
    static const UINT input = GetConsoleCP();
    static const UINT output = GetConsoleOutputCP();
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleCP(input);
        SetConsoleOutputCP(output);
    });
}

#else

void gb::useUtf8Console() {}

#endif
