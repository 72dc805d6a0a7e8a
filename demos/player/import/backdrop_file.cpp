#include "import/backdrop_file.hpp"

#include "base/rects.hpp"
#include "base/values.hpp"
#include "import/file_kinds.hpp"
#include "import/logo_files.hpp"
#include "platform/ffmpeg_decoding.hpp"
#include "platform/files.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <vector>

namespace sandglyph::player {
namespace {

/// Takes a video's frames from ffmpeg, which is started anew for each repeat. Its own repeats freeze on a clip that has
/// an edit list or a longer sound.
class VideoBackdrop final : public app::BackdropSource {
public:
    VideoBackdrop(const Clip& clip, Size size, double fps, Seconds needed, Warn warn)
        : clip_{clip}, times_{clip, false}, fps_{fps}, warn_{std::move(warn)} {
        // Looking further finds a cut that is only worth a warning.
        const auto period = times_.period_within(needed + Seconds{5}, fps);
        if (period && times_.is_cut_off() && *period < needed)
            clip_.fail("it is cut off after " + detail::format_number(std::floor(period->count() * 100) / 100) +
                       " s: copy or export it again, or trim it to what is whole");
        resize(size);
    }

    [[nodiscard]] const app::Image& at(Seconds time, Size size) override {
        if (size != image_.size()) resize(size);
        // Looking ahead gives the next repeat's ffmpeg the time to start.
        constexpr Seconds lead{1};
        const auto period = times_.period_within(time + lead, fps_);
        const std::int64_t wanted = index_in_repeat(time, period);
        if (wanted < std::ssize(kept_)) return kept_[static_cast<std::size_t>(wanted)];
        if (wanted < index_) restart();
        while (index_ < wanted && read_frame()) ++index_;
        if (period && index_ > 0 && !next_ && Seconds{static_cast<double>(index_) / fps_} + lead > *period)
            next_ = start();
        return image_;
    }

    [[nodiscard]] bool moves() const override { return true; }

private:
    /// Each repeat starts on the frame that is nearest to its time, so that none drifts.
    [[nodiscard]] std::int64_t index_in_repeat(Seconds time, std::optional<Seconds> period) const {
        const double frame = std::floor(time.count() * fps_ + 1e-6);
        if (!period) return std::llround(frame);
        const double frames = period->count() * fps_;
        const double repeats = std::floor((frame + 0.5) / frames);
        return std::llround(frame - std::ceil(repeats * frames - 0.5));
    }

    [[nodiscard]] std::unique_ptr<ChildProcess> start() const {
        return start_ffmpeg(decoding_command(clip_, times_, image_.size(), fps_), "give a picture as the backdrop");
    }

    void resize(Size size) {
        image_ = app::Image{size};
        next_.reset();
        kept_.clear();
        restart();
        // A very short clip would be over before the next ffmpeg had started, so its frames are kept.
        constexpr Seconds longest_kept{0.6};
        constexpr double max_kept_pixels = 1U << 25U;
        const auto period = times_.period_within(longest_kept, fps_);
        if (!period || *period > longest_kept) return;
        const double frames = std::ceil(period->count() * fps_);
        if (frames * size.width * size.height > max_kept_pixels) return;
        for (kept_.push_back(image_); static_cast<double>(kept_.size()) < frames; kept_.push_back(image_)) read_frame();
    }

    void restart() {
        ffmpeg_ = next_ ? std::move(next_) : start();
        index_ = 0;
        if (!read_frame()) clip_.fail("it is damaged, and has no frame that can be shown");
    }

    /// Returns false, and leaves the last frame, at the end of the clip.
    bool read_frame() {
        if (!ffmpeg_) return false;
        const bool is_read = ffmpeg_->read(std::as_writable_bytes(image_.pixels()));
        const auto failure = is_read ? std::nullopt : ffmpeg_->finish([] {});
        if (failure && has_any(*failure, {"out_primaries"}))
            clip_.fail("its colours need ffmpeg 8, or one that has the zscale filter");
        if (failure) clip_.fail("ffmpeg failed: " + first_message(*failure));
        if (warn_ && (tells_of_damage(ffmpeg_->messages()) || times_.is_cut_off())) {
            warn_(clip_.name + " is damaged or cut off, so some frames may be wrong: copy or export it again");
            warn_ = nullptr;
        }
        if (!is_read) ffmpeg_.reset();
        return is_read;
    }

    Clip clip_;
    FrameTimes times_;
    double fps_;
    Warn warn_;  ///< is empty once it has been told
    std::unique_ptr<ChildProcess> ffmpeg_;
    std::unique_ptr<ChildProcess> next_;
    app::Image image_;
    std::int64_t index_ = 0;
    std::vector<app::Image> kept_;
};

/// Reads enough of a file to tell whether it is animated. The result is empty if it cannot be read.
std::string header_of(const std::string& file) {
    std::string header(std::size_t{1} << 18U, '\0');
    const File opened = open_file(file);
    header.resize(opened ? std::fread(header.data(), 1, header.size(), opened.get()) : 0);
    return header;
}

bool is_animated_webp(std::string_view header) {
    constexpr std::size_t flags = 20;
    constexpr char animated = 0x02;
    return header.size() > flags && header.substr(8).starts_with("WEBPVP8X") && (header[flags] & animated) != 0;
}

/// Whether a file is a GIF, an animated PNG or an animated AVIF, whatever its name.
bool is_animation(std::string_view header) {
    if (header.starts_with("\x89PNG")) return header.find("acTL") < header.find("IDAT");
    return header.starts_with("GIF8") || header.find("ftypavis") == 4;
}

enum class BackdropKind { picture, animated_webp, video };

BackdropKind backdrop_kind(const std::string& file) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) return BackdropKind::video;
    const std::string header = header_of(file);
    if (is_animated_webp(header)) return BackdropKind::animated_webp;
    return is_picture(kind_of(file)) && !is_animation(header) ? BackdropKind::picture : BackdropKind::video;
}

Clip video_clip(const std::string& file) {
    Clip clip{"backdrop", file, [] {}};
    if (!clip.video) clip.fail("it has no picture: give a picture or a video");
    if (clip.video->needs_dolby_vision) clip.fail("its colours need Dolby Vision: export it as HDR10, HLG or SDR");
    return clip;
}

std::vector<Logo> sample_frames(const std::string& file, Seconds length) {
    constexpr std::size_t count = 8;
    constexpr int side = 128;
    if (backdrop_kind(file) != BackdropKind::video) return {*read_logo({.logo = file, .photo = true}, {side, side})};
    const Clip clip = video_clip(file);
    FrameTimes times{clip, false};
    length = std::min(length, times.period_within(length, window_backdrop_fps).value_or(length));
    // Decoding all of much footage would hold the film up.
    constexpr double max_pixel_seconds = 1920 * 1080 * 6;
    const bool is_slow = length.count() * clip.video->size.width * clip.video->size.height > max_pixel_seconds;
    const Size size{side, static_cast<int>(std::clamp(side / clip.video->aspect, 1.0, 4.0 * side))};
    const auto ffmpeg = start_ffmpeg(decoding_command(clip, times, size, count / length.count(),
                                                      is_slow ? Command{"-skip_frame", "nokey"} : Command{}),
                                     "give a picture as the backdrop");
    Logo frame{.size = size, .pixels = std::vector<Colour>(detail::area_of(detail::rect_of(size)))};
    std::vector<Logo> frames;
    while (frames.size() < count && ffmpeg->read(std::as_writable_bytes(std::span{frame.pixels})))
        frames.push_back(frame);
    return frames;
}

}  // namespace

std::unique_ptr<app::BackdropSource> open_backdrop(const std::string& file, Size size, double fps, Seconds needed,
                                                   const Warn& warn) {
    switch (backdrop_kind(file)) {
        case BackdropKind::picture: return std::make_unique<app::StillBackdrop>(read_logo({.logo = file}, size));
        case BackdropKind::animated_webp: return open_animated_webp(file);
        case BackdropKind::video: break;
    }
    return std::make_unique<VideoBackdrop>(video_clip(file), size, fps, needed, warn);
}

ShowHost backdrop_host() {
    // The last frames are kept, since the window builds its film anew at each change.
    using Identity = std::tuple<std::string, std::filesystem::file_time_type, Seconds>;
    const auto last = std::make_shared<std::pair<Identity, std::vector<Logo>>>();
    ShowHost host = file_host();
    host.sample_backdrop = [last](const std::string& file, Seconds length) {
        std::error_code ignored;
        const Identity wanted{file, std::filesystem::last_write_time(file, ignored), length};
        try {
            if (last->first != wanted) *last = {wanted, sample_frames(file, length)};
        } catch (const Error&) {
            // The cause is given when the backdrop is opened.
            *last = {};
        }
        return last->second;
    };
    return host;
}

}  // namespace sandglyph::player
