#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/text_search.hpp"

#include <locale>

// What the manual says about itself and about the code's layout.
using namespace test;
namespace fs = std::filesystem;

namespace {

Words anchors_of(const fs::path& page) {
    Words anchors;
    for (const std::string& heading : stretches_in(read_text(page), "# ", "\n")) {
        std::string& anchor = anchors.emplace_back();
        for (const char letter : heading) {
            if (letter == ' ' || letter == '-') anchor += '-';
            if (std::isalnum(letter, std::locale::classic())) anchor += std::tolower(letter, std::locale::classic());
        }
    }
    return anchors;
}

}  // namespace

TEST_CASE("Every link in the manual leads to a file, and to a heading that it has") {
    std::vector<fs::path> pages{fs::directory_iterator{PROJECT_FOLDER "/docs"}, {}};
    std::erase_if(pages, [](const fs::path& page) { return page.extension() != ".md"; });
    pages.emplace_back(PROJECT_FOLDER "/README.md");
    pages.emplace_back(PROJECT_FOLDER "/CONTRIBUTING.md");
    for (const fs::path& page : pages) {
        for (const std::string& link : stretches_in(read_text(page), "](", ")")) {
            if (mentions(link, " ")) continue;  // a lambda in a snippet
            if (link.starts_with("https://")) continue;
            CAPTURE(page, link);
            const std::size_t mark = link.find('#');
            const fs::path target = mark == 0 ? page : page.parent_path() / link.substr(0, mark);
            REQUIRE(exists(target));
            if (mark != std::string::npos) CHECK(std::ranges::count(anchors_of(target), link.substr(mark + 1)) > 0);
        }
    }
}

TEST_CASE("A folder includes only those above it in the architecture's tables") {
    struct Part {
        std::string heading;  ///< of its table
        fs::path root;
        fs::path headers = root;  ///< the folder from which its includes count
    };
    const fs::path project = PROJECT_FOLDER;
    const std::string page = read_text(project / "docs/architecture.md");
    for (const Part& part : {Part{"In the core", project / "lib/core/src"},
                             Part{"In lib/app", project / "lib/app/include/app", project / "lib/app/include"},
                             Part{"In lib/app", project / "lib/app/src", project / "lib/app/include"},
                             Part{"In the player", project / "demos/player"}}) {
        const Words order = stretches_in(stretches_in(page, "| " + part.heading, "\n\n").at(0), "\n| `", "/`");
        for (const fs::directory_entry& file : fs::recursive_directory_iterator{part.root}) {
            const fs::path folder = file.path().parent_path();
            if (folder == part.root || !file.path().extension().string().ends_with("pp")) continue;
            const auto own = std::ranges::find(order, folder.lexically_relative(part.root).generic_string());
            CAPTURE(file.path());
            REQUIRE(own != order.end());
            for (const std::string& header : stretches_in(read_text(file.path()), "#include \"", "\"")) {
                if (!mentions(header, "/") || !exists(part.headers / header)) continue;
                CAPTURE(header);
                const std::size_t first = header.starts_with("app/") ? 4 : 0;
                CHECK(std::ranges::find(order, header.substr(first, header.rfind('/') - first)) <= own);
            }
        }
    }
}
