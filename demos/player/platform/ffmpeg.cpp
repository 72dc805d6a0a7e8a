#include "platform/ffmpeg.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <system_error>

namespace sandglyph::player {

Command operator+(Command first, const Command& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Command quiet_ffmpeg() {
    return {"ffmpeg", "-hide_banner", "-loglevel", "error", "-y"};
}

// With no prefix, a name such as take:1.mp4 would be a protocol.
std::string as_file(const std::filesystem::path& file) {
    return "file:" + file.string();
}

// Given every digit, ffmpeg finds the fraction again, such as 30000/1001.
std::string exact_rate(double fps) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), fps).ptr};
}

std::unique_ptr<ChildProcess> start_ffmpeg(const Command& command, const std::string& remedy) {
    try {
        return std::make_unique<ChildProcess>(command);
    } catch (const std::system_error& error) {
        throw Error{error.code() == std::errc::no_such_file_or_directory
                        ? "ffmpeg is not installed. " + how_to_install_ffmpeg() + ", or " + remedy
                        : "ffmpeg cannot be started: " + error.code().message()};
    }
}

std::string first_message(std::string messages) {
    messages.erase(std::min(messages.find('\n'), messages.size()));
    // From ffmpeg 6 on, the line starts with the address of the part that failed.
    if (const std::size_t end = messages.find("] "); messages.starts_with('[') && end != std::string::npos)
        messages.erase(0, end + 2);
    return messages;
}

bool has_any(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

}  // namespace sandglyph::player
