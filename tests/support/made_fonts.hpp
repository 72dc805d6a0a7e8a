#pragma once

#include <filesystem>
#include <fstream>
#include <initializer_list>
#include <iterator>
#include <map>
#include <random>
#include <string>

// Fonts of kinds that no small package has, made by changing the tables of DejaVu Sans.
namespace test {

/// Glyphs of DejaVu Sans.
inline constexpr unsigned glyph_zero = 19;
inline constexpr unsigned glyph_h = 43;
inline constexpr unsigned glyph_o = 50;

/// Numbers of 16 bits as a font has them, with the high byte first.
inline std::string font_words(std::initializer_list<std::size_t> words) {
    std::string bytes;
    for (const std::size_t word : words) bytes += {static_cast<char>(word >> 8U), static_cast<char>(word)};
    return bytes;
}

/// DejaVu Sans, with some tables added or replaced.
inline std::string font_with_tables(std::map<std::string, std::string> tables) {
    std::ifstream stream{SECOND_FONT, std::ios::binary};
    const std::string font{std::istreambuf_iterator<char>{stream}, {}};
    const auto number = [&](std::size_t at, std::size_t size) {
        std::size_t value = 0;
        for (const char byte : font.substr(at, size)) value = value * 256 + static_cast<unsigned char>(byte);
        return value;
    };
    for (std::size_t i = 0, record = 12; i < number(4, 2); ++i, record += 16)
        tables.try_emplace(font.substr(record, 4), font.substr(number(record + 8, 4), number(record + 12, 4)));

    std::string directory = font_words({1, 0, tables.size(), 0, 0, 0});
    std::string contents;
    for (const auto& [tag, table] : tables) {
        const std::size_t offset = 12 + 16 * tables.size() + contents.size();
        directory += tag + font_words({0, 0, offset >> 16U, offset, table.size() >> 16U, table.size()});
        contents += table + std::string(3 - (table.size() + 3) % 4, '\0');
    }
    return directory + contents;
}

/// A font file that lasts as long as this object.
class MadeFont {
public:
    explicit MadeFont(const std::string& bytes) { std::ofstream{path_, std::ios::binary} << bytes; }
    MadeFont(const MadeFont&) = delete;
    MadeFont& operator=(const MadeFont&) = delete;
    ~MadeFont() {
        std::error_code ignored;
        std::filesystem::remove(path_, ignored);
    }

    [[nodiscard]] std::string path() const { return path_.string(); }

private:
    std::filesystem::path path_ =
        std::filesystem::temp_directory_path() / ("sandglyph-font-" + std::to_string(std::random_device{}()));
};

}  // namespace test
