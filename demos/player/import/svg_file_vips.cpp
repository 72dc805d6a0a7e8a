#include "import/svg_file.hpp"

#include "import/vips.hpp"

// For a libvips that has librsvg built in, and hides it. Where librsvg can be called, it is, which saves loading
// libvips.
namespace sandglyph::player {

app::Image rasterise_svg(const std::string& svg, Size /*size*/) {
    const Vips& vips = Vips::library();
    return vips.decoded(vips.run("svgload_buffer", vips.view_of(svg).get(), "unlimited", TRUE).get());
}

}  // namespace sandglyph::player
