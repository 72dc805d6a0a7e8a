#include "platform/ffmpeg_clip.hpp"

#include "base/strings.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>
#include <array>
#include <cinttypes>
#include <cmath>
#include <cstdio>
#include <limits>
#include <regex>

namespace sandglyph::player {
namespace {

struct StreamText {
    std::string name;
    std::string line;
    std::string details;  ///< the metadata and side data below the line
};

/// Finds the stream of a kind that a video player would choose: the default one, and a cover only if there is no other.
std::optional<StreamText> best_stream(const std::string& report, std::string_view kind) {
    static const std::regex heading{R"(\n {2,4}Stream #(0:\d+))"};
    const auto rank = [](const StreamText& stream) {
        // An animated AVIF has a still too, which is known by its time base.
        return std::pair{!has_any(stream.line, {"(attached pic)", ", 1 tbn"}), has_any(stream.line, {"(default)"})};
    };
    std::optional<StreamText> best;
    for (std::sregex_iterator found{report.begin(), report.end(), heading}; found != std::sregex_iterator{}; ++found) {
        const std::string rest = found->suffix();
        const StreamText stream{found->str(1), rest.substr(0, rest.find('\n')), rest.substr(0, rest.find(" Stream #"))};
        if (has_any(stream.line, {kind}) && (!best || rank(stream) > rank(*best))) best = stream;
    }
    return best;
}

std::optional<Clip::Video> video_of(const StreamText& stream) {
    static const std::regex fields{R"(Video: (\w+).*?, (\w+)(\([^)]*\))?, (\d{1,6})x(\d{1,6}))"};
    std::smatch found;
    if (!std::regex_search(stream.line, found, fields)) return std::nullopt;
    const Size size{std::stoi(found[4]), std::stoi(found[5])};
    double width = size.width;
    double height = size.height;
    if (const std::size_t at = stream.line.rfind("DAR "); at != std::string::npos)
        std::sscanf(&stream.line[at], "DAR %lf:%lf", &width, &height);
    if (has_any(stream.details, {"rotation of 90", "rotation of -90"})) std::swap(width, height);
    return Clip::Video{.stream = stream.name,
                       .codec = found[1],
                       .pixel_format = found[2],
                       .tags = found[3],
                       .size = size,
                       .aspect = std::max(width, 1.0) / std::max(height, 1.0),
                       .has_alpha_layer = has_any(detail::lower_case(stream.details), {"alpha_mode      : 1"}),
                       .needs_dolby_vision = has_any(stream.details, {", profile: 5, level"})};
}

}  // namespace

Clip::Clip(const std::string& role, const std::string& path, const ChildProcess::PollCallback& on_poll)
    : file{path}, name{"the " + role + " '" + path + "'"} {
    if (std::error_code cause; !std::filesystem::is_regular_file(file, cause))
        fail(cause ? cause.message() : "it is not a file");
    // With no output, ffmpeg describes itself and its input, and stops.
    const auto ffmpeg = start_ffmpeg(Command{"ffmpeg"} + input(), "do without " + name);
    const std::string report = ffmpeg->finish(on_poll).value_or("");
    if (const auto stream = best_stream(report, ": Video: ")) video = video_of(*stream);
    if (const auto stream = best_stream(report, ": Audio: ")) audio = stream->name;
    has_zscale = has_any(report, {"--enable-libzimg"});
    if (has_any(report, {"moov atom not found"})) fail("it is cut off, or is not a video: copy or export it again");
    if (!video && !audio) fail("it is damaged, or is in no known format of " + role);
}

// A playlist could name other files or addresses, so only formats that hold their own streams are allowed.
Command Clip::input() const {
    const std::string formats =
        "mov,matroska,avi,mpegts,mpeg,ogg,flv,asf,mxf,dv,gif,apng,png_pipe,jpeg_pipe,wav,w64,mp3,aac,flac,aiff,caf";
    return {"-protocol_whitelist", "file", "-format_whitelist", formats, "-i", as_file(file)};
}

void Clip::fail(const std::string& cause) const {
    throw Error{name + " cannot be read: " + cause};
}

FrameTimes::FrameTimes(const Clip& clip, bool with_audio) {
    const Command audio = with_audio ? Command{"-map", clip.audio.value()} : Command{};
    ffmpeg_ = start_ffmpeg(quiet_ffmpeg() + Command{"-fflags", "+genpts"} + clip.input() +
                               Command{"-map", clip.video.value().stream} + audio +
                               Command{"-c", "copy", "-f", "framecrc", "pipe:1"},
                           "do without " + clip.name);
    // Frames are listed as they are decoded, so the first to be shown may come a few places later.
    constexpr int max_reordering = 16;
    while (ffmpeg_ && frames_ <= max_reordering) read_more();
}

std::optional<Seconds> FrameTimes::period_within(Seconds limit, double fps) {
    while (ffmpeg_ && last_start_ - start() <= limit) read_more();
    if (ffmpeg_) return std::nullopt;
    const Seconds length = last_start_ + last_duration_ - start();
    // Matroska rounds times to milliseconds, which would add up to a doubled frame over many repeats.
    constexpr Seconds rounding{0.0015};
    const Seconds whole_frames{std::max(1.0, std::round(length.count() * fps)) / fps};
    return is_still() || std::chrono::abs(whole_frames - length) < rounding ? whole_frames : length;
}

void FrameTimes::read_more() {
    // A read that meets the end leaves the rest of the block as it was.
    std::array<char, 1024> block{};
    const bool goes_on = ffmpeg_->read(std::as_writable_bytes(std::span{block}));
    unread_.append(block.begin(), std::ranges::find(block, '\0'));
    for (std::size_t end = 0; (end = unread_.find('\n')) != std::string::npos; unread_.erase(0, end + 1))
        read_line(unread_.substr(0, end));
    if (goes_on) return;
    static_cast<void>(ffmpeg_->finish([] {}));
    is_cut_off_ = tells_of_cut(ffmpeg_->messages());
    ffmpeg_.reset();
}

// A packet's line has its stream, decoding time, presentation time, duration, size and checksum, and may have flags.
void FrameTimes::read_line(const std::string& line) {
    constexpr unsigned corrupt_or_discarded = 0x2U | 0x4U;
    int numerator = 0;
    int denominator = 1;
    if (std::sscanf(line.c_str(), "#tb 0: %d/%d", &numerator, &denominator) == 2)
        time_base_ = Seconds{1.0 * numerator / denominator};
    std::int64_t dts = 0;
    std::int64_t pts = 0;
    std::int64_t ticks = 0;
    unsigned flags = 0;
    const char* const fields = "0, %" SCNd64 ", %" SCNd64 ", %" SCNd64 ", %*d, %*x, F=%x";
    if (std::sscanf(line.c_str(), fields, &dts, &pts, &ticks, &flags) < 3) return;
    const Seconds time = time_base_ * (pts == std::numeric_limits<std::int64_t>::min() ? dts : pts);
    if (!first_key_frame_) first_key_frame_ = time;
    // An edit list discards frames, and those that are due before the first key frame cannot be decoded.
    if ((flags & corrupt_or_discarded) != 0 || time < *first_key_frame_) return;
    start_ = std::min(time, start_.value_or(time));
    // Durations are listed in the order of decoding, and so the last is that of the last frame to be shown.
    // A browser's recording gives its frames no duration.
    const Seconds stated = time_base_ * ticks;
    last_duration_ = stated > Seconds{0.001} ? stated : (time - *start_) / std::max(1, frames_);
    last_start_ = std::max(time, frames_ > 0 ? last_start_ : time);
    ++frames_;
}

bool tells_of_cut(std::string_view messages) {
    return has_any(messages, {"partial file", "File ended prematurely"});
}

bool tells_of_damage(std::string_view messages) {
    return has_any(detail::lower_case(messages),
                   {"error while decoding", "decoding error", "error submitting", "damaged", "corrupt"});
}

}  // namespace sandglyph::player
