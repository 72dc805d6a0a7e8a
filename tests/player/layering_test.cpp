#include "support/catch.hpp"
#include "support/text_search.hpp"

#include <algorithm>
#include <set>

// The rules that keep the engine open to other front ends and other systems.
using namespace test;

namespace {

const std::filesystem::path project_folder = PROJECT_FOLDER;

struct SourceFile {
    std::filesystem::path path;
    std::string text;

    [[nodiscard]] Words quoted_includes() const { return stretches_in(text, "#include \"", "\""); }
    [[nodiscard]] Words angled_includes() const { return stretches_in(text, "#include <", ">"); }
    [[nodiscard]] Words includes() const { return quoted_includes() + angled_includes(); }
};

std::vector<SourceFile> sources_in(const std::string& folder) {
    std::vector<SourceFile> sources;
    for (const auto& file : std::filesystem::recursive_directory_iterator{project_folder / folder}) {
        const std::string extension = file.path().extension();
        if (extension == ".hpp" || extension == ".cpp") sources.push_back({file, read_text(file.path())});
    }
    REQUIRE_FALSE(sources.empty());
    return sources;
}

bool is_private(const std::string& header) {
    return mentions(header, "..") ||
           std::ranges::any_of(Words{"core", "text", "json", "sfml", "app"}, [&](const std::string& library) {
               return exists(project_folder / "lib" / library / "src" / header);
           });
}

bool is_shared(const std::string& header) {
    return exists(project_folder / "lib/core/shared" / header);
}

/// The headers of the C++ standard library have neither a folder nor an ending.
bool is_standard(const std::string& header) {
    return header.find_first_of("./") == std::string::npos;
}

template <typename Allowed>
void check_all(const Words& headers, Allowed&& allowed) {
    for (const std::string& header : headers) {
        CAPTURE(header);
        CHECK(allowed(header));
    }
}

}  // namespace

TEST_CASE("The demos and lib/app's headers include no private header of a library") {
    for (const char* folder : {"demos", "lib/app/include"}) {
        for (const SourceFile& source : sources_in(folder)) {
            for (const std::string& header : source.includes()) {
                CAPTURE(source.path, header);
                CHECK_FALSE(is_private(header));
            }
        }
    }
}

TEST_CASE("The examples use only public headers, and no demo has a private folder on its include path") {
    for (const SourceFile& source : sources_in("demos/examples")) {
        CAPTURE(source.path);
        CHECK_FALSE(mentions(source.text, "detail"));
        check_all(source.quoted_includes(), [](const std::string& header) { return header == "window.hpp"; });
    }
    CHECK(mentions(DEMO_INCLUDE_PATH, "lib/app/include"));
    for (const std::string& folder : stretches_in(DEMO_INCLUDE_PATH ":", PROJECT_FOLDER "/lib/", ":")) {
        CAPTURE(folder);
        CHECK((folder.ends_with("/include") || folder == "core/shared"));
    }
}

TEST_CASE("The shared helpers include only each other and the core's public headers") {
    for (const SourceFile& source : sources_in("lib/core/shared")) {
        CAPTURE(source.path);
        check_all(source.quoted_includes(), is_shared);
    }
}

TEST_CASE("lib/app has no window, file, clock or system header, and no thread but a future's") {
    const std::set<std::string> barred{
        "filesystem",         "fstream",    "iostream",  "cstdio", "csignal", "thread", "mutex", "shared_mutex",
        "condition_variable", "stop_token", "semaphore", "latch",  "barrier"};
    const auto is_portable = [&](const std::string& header) {
        if (is_standard(header)) return !barred.contains(header);
        return header.starts_with("sandglyph/") && !exists(project_folder / "lib/sfml/include" / header);
    };
    for (const SourceFile& source : sources_in("lib/app")) {
        CAPTURE(source.path);
        check_all(source.angled_includes(), is_portable);
        for (const std::string& header : source.quoted_includes()) {
            CAPTURE(header);
            CHECK((is_private(header) || is_shared(header) || exists(project_folder / "lib/app/include" / header) ||
                   exists(source.path.parent_path() / header)));
        }
        for (const char* call :
             {"::now(", "std::time(", "std::clock(", "random_device", "localtime_r", "timegm", "strptime("}) {
            CAPTURE(call);
            CHECK_FALSE(mentions(source.text, call));
        }
    }
}

TEST_CASE("Only the player's folder for a system includes that system's headers") {
    // A list of what is allowed also catches the headers of systems that are still to come.
    const Words libraries{"sandglyph/", "SFML/", "CLI/",     "nlohmann/", "imgui",
                          "png.h",      "vips/", "librsvg/", "zlib.h",    "expat.h"};
    const auto is_portable = [&](const std::string& header) {
        return is_standard(header) ||
               std::ranges::any_of(libraries, [&](const std::string& name) { return header.starts_with(name); });
    };
    const std::filesystem::path player_folder = project_folder / "demos/player";
    for (const SourceFile& source : sources_in("demos")) {
        if (source.path.parent_path().parent_path() == player_folder / "platform") continue;
        CAPTURE(source.path);
        check_all(source.angled_includes(), is_portable);
        for (const std::string& header : source.quoted_includes()) {
            CAPTURE(header);
            CHECK(header.ends_with(".hpp"));
            CHECK((player_folder / header).parent_path().parent_path() != player_folder / "platform");
        }
    }
}

TEST_CASE("The player's POSIX side has only POSIX's headers and calls, unless it first asks what system this is") {
    const std::set<std::string> posix{"dlfcn.h", "fcntl.h",    "poll.h",     "pwd.h",
                                      "spawn.h", "sys/file.h", "sys/wait.h", "unistd.h"};
    for (SourceFile source : sources_in("demos/player/platform/posix")) {
        CAPTURE(source.path);
        for (std::size_t at = 0; (at = source.text.find("#if defined(")) != std::string::npos;)
            source.text.erase(at, std::min(source.text.find("#else", at), source.text.find("#endif", at)) - at);
        check_all(source.angled_includes(), [&](const std::string& header) {
            return is_standard(header) || header.starts_with("sandglyph/") || posix.contains(header);
        });
        for (const char* name :
             {"pipe2", "dup3", "ppoll", "CLOCK_BOOTTIME", "O_TMPFILE", "/proc/", "mallopt", "_np("}) {
            CAPTURE(name);
            CHECK_FALSE(mentions(source.text, name));
        }
    }
}
