#include "platform/ffmpeg_decoding.hpp"

#include "base/limits.hpp"

#include <algorithm>
#include <cmath>

namespace sandglyph::player {
namespace {

/// Starts a scale filter that reads the video's YUV as a player does. Players take an untagged HD video for BT.709.
std::string scaling(const Clip::Video& video) {
    const bool has_matrix = has_any(video.tags, {"(bt", " bt", "(smpte", " smpte", "fcc", "ycgco", "gbr"});
    const bool is_hd = video.size.width >= 1280 || video.size.height > 576;
    return std::string{"scale=flags=bicubic+accurate_rnd+full_chroma_int"} +
           (!has_matrix && is_hd ? ":in_color_matrix=bt709" : "");
}

/// Returns what follows a scale filter to take HDR or a wide gamut to sRGB. Other video needs nothing.
std::string to_srgb(const Clip& clip) {
    const auto tag_among = [&](std::initializer_list<std::string> names, const std::string& after) -> std::string {
        const auto is_tag = [&](const std::string& name) { return has_any(clip.video->tags, {"/" + name + after}); };
        const auto* const found = std::ranges::find_if(names, is_tag);
        return found == names.end() ? "" : *found;
    };
    // The tags are the matrix, the primaries and the curve, with slashes between them.
    const std::string curve = tag_among({"arib-std-b67", "smpte2084"}, "");
    std::string gamut = tag_among({"bt709", "bt2020", "smpte431", "smpte432"}, "/");
    if (gamut.empty()) gamut = curve.empty() ? "bt709" : "bt2020";
    if (curve.empty() && gamut == "bt709") return "";
    // From ffmpeg 8 on, the plain scaler can do this too, though it is slow to start and clips the highlights.
    if (!clip.has_zscale) return ":out_primaries=bt709:out_transfer=iec61966-2-1:intent=relative_colorimetric";
    const std::string convert = ",format=gbrp16le,zscale=min=gbr:m=gbr:rin=pc:r=pc:p=bt709:pin=" + gamut;
    if (curve.empty()) return convert + ":tin=iec61966-2-1:t=iec61966-2-1";
    // White paper is 203 nits in HDR (ITU-R BT.2408), and what is brighter is rolled off. The approximate gamma would
    // oversaturate HLG.
    return convert + ":tin=" + curve + ":t=linear:npl=203:agamma=0,format=gbrpf32le" +
           ",tonemap=mobius:param=0.8:peak=5:desat=0,zscale=t=iec61966-2-1";
}

/// Returns the filters that give a frame for each moment at a rate. `start` is the time of the clip's first frame.
std::string retiming(const Clip::Video& video, Seconds start, double fps) {
    const bool may_be_interlaced =
        has_any(video.pixel_format, {"yuv", "yuy", "uyv"}) && !has_any(video.tags, {"progressive"});
    std::string filters = may_be_interlaced ? "bwdif=mode=send_field:deint=interlaced," : "";
    // The filters start afresh if the frames change their size, and the first that they then see is not the clip's.
    const std::string first = std::to_string(std::llround(start.count() * 1e6));
    filters += "settb=AVTB,setpts='PTS-if(lt(STARTPTS," + first + "+500000),STARTPTS," + first + ")";
    // Each moment shows the last frame that is due, with some microseconds' grace for a camera's unsteady clock.
    filters += "-" + std::to_string(std::lround(std::min(8000.0, 0.5e6 / fps))) + "'";
    return filters + ",fps=" + exact_rate(fps) + ":round=up";
}

}  // namespace

Command decoding_command(const Clip& clip, const FrameTimes& times, Size size, double fps, Command decoder) {
    const Clip::Video& video = clip.video.value();
    // A cover has no time at all.
    std::string filters = times.is_still() ? "setpts=0" : retiming(video, times.start(), fps);
    // The crop allows for pixels that are not square.
    const std::string aspect = "(" + std::to_string(size.width) + "/" + std::to_string(size.height) + ")";
    filters += ",crop='max(2,min(iw,ih*" + aspect + "/sar))':'max(2,min(ih,iw*sar/" + aspect + "))'";
    // What is clear turns black before it is scaled, or its hidden colour would bleed into the edges.
    if (video.has_alpha_layer ||
        has_any(video.pixel_format, {"yuva", "rgba", "bgra", "argb", "abgr", "gbrap", "ya", "pal"}))
        filters += "," + scaling(video) + ",format=gbrap,premultiply=inplace=1";
    filters += "," + scaling(video) + ":size=" + detail::format_size(size) + to_srgb(clip) + ",format=gbrp";

    // ffmpeg's own decoders of VP8 and VP9 drop the alpha.
    if (video.has_alpha_layer && video.codec == "vp8") decoder = decoder + Command{"-c:v", "libvpx"};
    if (video.has_alpha_layer && video.codec == "vp9") decoder = decoder + Command{"-c:v", "libvpx-vp9"};
    return quiet_ffmpeg() + Command{"-nostdin"} + decoder + clip.input() +
           Command{"-map", video.stream, "-vf", filters, "-pix_fmt", "rgba", "-f", "rawvideo", "pipe:1"};
}

}  // namespace sandglyph::player
