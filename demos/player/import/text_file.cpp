#include "import/text_file.hpp"

#include "app/word/plain_text.hpp"
#include "base/limits.hpp"
#include "platform/files.hpp"

#include <sandglyph/error.hpp>

namespace sandglyph::player {

std::vector<std::string> load_lines(const std::filesystem::path& file) {
    return with_file_in_errors(file, [&] { return app::decode_lines(read_file(file, detail::max_text_mebibytes)); });
}

std::string load_text(const std::filesystem::path& file) {
    return with_file_in_errors(file, [&] {
        // Reading a pipe would wait for its writer.
        if (std::error_code ignored; is_other(file, ignored)) throw Error{"not a plain file"};
        return app::decode_text(read_file(file, detail::max_text_mebibytes));
    });
}

}  // namespace sandglyph::player
