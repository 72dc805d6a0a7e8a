#include "import/text_file.hpp"

#include "base/limits.hpp"
#include "paragraphs.hpp"
#include "platform/files.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>

namespace sandglyph::player {
namespace {

void check_text_size(std::uintmax_t bytes) {
    if (bytes > std::uintmax_t{1} << 20U) throw Error{"past the limit of 1 MiB"};
}

std::string read_text(const std::filesystem::path& file) {
    std::string bytes = read_file(file, check_text_size);
    if (bytes.find('\0') != std::string::npos) throw Error{"not text in UTF-8: save it in that encoding"};
    return bytes;
}

}  // namespace

std::string load_text(const std::filesystem::path& file) {
    return with_file_in_errors(file, [&] {
        const std::string text = read_text(file);
        return detail::is_blank(text) ? "" : text;
    });
}

std::vector<std::string> load_lines(const std::filesystem::path& file) {
    return with_file_in_errors(file, [&] {
        const std::string bytes = read_text(file);
        std::vector<std::string> lines;
        for (std::size_t start = 0, number = 1; start < bytes.size(); ++number) {
            const std::size_t end = std::min(bytes.find_first_of("\r\n", start), bytes.size());
            std::string line = bytes.substr(start, end - start);
            start = end + (bytes.compare(end, 2, "\r\n") == 0 ? 2 : 1);
            try {
                if (!detail::is_blank(line)) lines.push_back(std::move(line));
            } catch (const Error& error) {
                throw Error{"line " + std::to_string(number) + ": " + error.what()};
            }
            detail::check_sequence_length(lines.size());
        }
        if (lines.empty()) throw Error{"the file has no text"};
        return lines;
    });
}

}  // namespace sandglyph::player
