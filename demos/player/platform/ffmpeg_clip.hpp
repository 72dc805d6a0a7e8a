#pragma once

#include "platform/ffmpeg.hpp"

#include <sandglyph/types.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace sandglyph::player {

/// What ffmpeg finds in a user's video or sound file. ffprobe is not asked, since people install ffmpeg without it.
struct Clip {
    struct Video {
        std::string stream;  ///< as `-map` takes it
        std::string codec;
        std::string pixel_format;
        std::string tags;  ///< range, colours and fields, as in "(tv, bt2020nc/bt2020/smpte2084, progressive)"
        Size size;
        double aspect = 1;             ///< of the picture as it is shown, upright and with square pixels
        bool has_alpha_layer = false;  ///< whether it is a WebM's, whose alpha is beside its frames
        bool needs_dolby_vision = false;
    };

    /// `role` is what the file is for. Throws Error, naming both, unless it is a file that ffmpeg can open.
    Clip(const std::string& role, const std::string& path, const ChildProcess::PollCallback& on_poll);

    /// The part of a command that opens the file.
    [[nodiscard]] Command input() const;
    /// Throws Error, saying that the file cannot be read.
    [[noreturn]] void fail(const std::string& cause) const;

    std::string file;
    std::string name;  ///< for messages, as in "the sound 'a.mp3'"
    std::optional<Video> video;
    std::optional<std::string> audio;  ///< its stream
    bool has_zscale = false;           ///< whether this ffmpeg has that filter
};

/// When a clip's frames start and end. A header's duration will not do, since it is rounded, counts the sound too, and
/// may be missing or wrong. The frames' times are listed only as far as they are asked for, and nothing is decoded.
class FrameTimes {
public:
    /// In an MPEG stream, ffmpeg counts time from the earliest track in use. `with_audio` has the sound count as one.
    FrameTimes(const Clip& clip, bool with_audio);

    [[nodiscard]] Seconds start() const { return start_.value_or(Seconds{0}); }
    /// Returns the time after which the picture repeats in a film of this rate. If that is later than `limit`, it may
    /// not be known yet.
    [[nodiscard]] std::optional<Seconds> period_within(Seconds limit, double fps);
    [[nodiscard]] bool is_still() const { return frames_ <= 1; }
    /// This is known once there is a period.
    [[nodiscard]] bool is_cut_off() const { return is_cut_off_; }

private:
    void read_more();
    void read_line(const std::string& line);

    std::unique_ptr<ChildProcess> ffmpeg_;  ///< null once all is read
    std::string unread_;
    Seconds time_base_{};
    std::optional<Seconds> first_key_frame_;
    std::optional<Seconds> start_;
    Seconds last_start_{};
    Seconds last_duration_{};
    int frames_ = 0;
    bool is_cut_off_ = false;
};

/// Whether ffmpeg's messages say that a file ends before its header said that it would.
[[nodiscard]] bool tells_of_cut(std::string_view messages);
/// Whether they say that a part of it could not be decoded. Many of its other complaints are about good files.
[[nodiscard]] bool tells_of_damage(std::string_view messages);

}  // namespace sandglyph::player
