#include "import/backdrop_file.hpp"

#include "base/limits.hpp"
#include "base/strings.hpp"
#include "import/logo_files.hpp"
#include "platform/ffmpeg.hpp"

#include <cmath>

namespace sandglyph::player {
namespace {

/// Takes a video's frames from ffmpeg, one after the other.
class VideoBackdrop final : public app::BackdropSource {
public:
    /// The first frame is read without repeats, or ffmpeg would look for ever in a file that has none.
    VideoBackdrop(std::string file, double fps) : file_{std::move(file)}, fps_{fps} {
        restart({16, 16}, "0");
        image_ = {};
    }

    [[nodiscard]] const app::Image& at(Seconds time, Size size) override {
        const auto wanted = static_cast<std::int64_t>(std::floor(time.count() * fps_ + 1e-6));
        if (size != image_.size() || wanted < index_) restart(size, "-1");
        // A video that ends early, or cannot be repeated, stays on its last frame.
        while (index_ < wanted && read_frame()) ++index_;
        return image_;
    }

    [[nodiscard]] bool moves() const override { return true; }

private:
    void restart(Size size, const std::string& repeats) {
        const std::string aspect = "(" + std::to_string(size.width) + "/" + std::to_string(size.height) + ")";
        const std::string retime = "fps=" + exact_rate(fps_) + ":eof_action=pass";
        // The crop allows for pixels that are not square.
        const std::string crop = "crop='max(2,min(iw,ih*" + aspect + "/sar))':'max(2,min(ih,iw*sar/" + aspect + "))'";
        const std::string scale =
            "scale=size=" + detail::format_size(size) + ":flags=bicubic+accurate_rnd+full_chroma_int";
        const std::string over_black = "format=gbrap,premultiply=inplace=1,format=rgb24";
        const std::string filters = retime + "," + crop + "," + scale + "," + over_black;
        ffmpeg_ =
            start_ffmpeg(quiet_ffmpeg() + Command{"-nostdin", "-stream_loop", repeats} +
                             opening(file_, "mov,matroska,avi,mpegts,mpeg,ogg,flv,gif,apng,png_pipe,jpeg_pipe") +
                             Command{"-map", "0:v:0", "-vf", filters, "-pix_fmt", "rgba", "-f", "rawvideo", "pipe:1"},
                         "give a picture as the backdrop");
        image_ = app::Image{size};
        index_ = 0;
        if (read_frame()) return;
        image_ = {};
        throw Error{"the backdrop '" + file_ + "' cannot be read: it is damaged, or is neither a picture nor a video"};
    }

    bool read_frame() { return ffmpeg_->read(std::as_writable_bytes(image_.pixels())); }

    std::string file_;
    double fps_;
    std::unique_ptr<ChildProcess> ffmpeg_;
    app::Image image_;
    std::int64_t index_ = 0;
};

}  // namespace

std::unique_ptr<app::BackdropSource> open_backdrop(const std::string& file, Size size, double fps) {
    if (std::error_code cause; !std::filesystem::is_regular_file(file, cause))
        throw Error{"the backdrop '" + file + "' cannot be read: " + (cause ? cause.message() : "it is not a file")};
    const std::string ending = detail::lower_case(std::filesystem::path{file}.extension().string());
    if (ending == ".gif" || !is_picture(kind_of(file))) return std::make_unique<VideoBackdrop>(file, fps);
    return std::make_unique<app::StillBackdrop>(read_logo({.logo = file}, size));
}

}  // namespace sandglyph::player
