#include "platform/user.hpp"

#include <sandglyph/error.hpp>

#include <pwd.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <ctime>

#if defined(__GLIBC__)
#include <malloc.h>
#endif

namespace sandglyph::player {
namespace {

std::filesystem::path path_in(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr ? value : "";
}

std::filesystem::path home_folder() {
    if (auto home = path_in("HOME"); home.is_absolute()) return home;
    if (const passwd* user = ::getpwuid(::getuid())) return user->pw_dir;
    throw Error{"no home folder: set HOME"};
}

}  // namespace

std::chrono::nanoseconds uptime() {
    timespec time{};
#if defined(CLOCK_BOOTTIME)
    ::clock_gettime(CLOCK_BOOTTIME, &time);
#else
    ::clock_gettime(CLOCK_MONOTONIC, &time);  // On macOS, this one goes on during sleep.
#endif
    return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

std::chrono::nanoseconds processor_time() {
    timespec time{};
    ::clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

std::filesystem::path typed_path(const std::string& typed) {
    try {
        if (typed == "~") return home_folder();
        return typed.starts_with("~/") ? home_folder() / typed.substr(2) : std::filesystem::path{typed};
    } catch (const Error&) {
        return typed;  // With no home, the tilde is a folder's name.
    }
}

std::filesystem::path data_folder() {
    const auto chosen = path_in("XDG_DATA_HOME");
    return (chosen.is_absolute() ? chosen : home_folder() / ".local/share") / "sandglyph";
}

void catch_stop_requests() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT})
        std::signal(signal, [](int /*signal*/) { asked_to_stop = true; });
}

// Left alone, glibc raises this threshold to the largest block that was freed, and then keeps whole pictures.
void return_freed_memory() {
#if defined(__GLIBC__)
    ::mallopt(M_MMAP_THRESHOLD, 1 << 19);
#endif
}

}  // namespace sandglyph::player
