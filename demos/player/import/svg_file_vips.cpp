#include "import/svg_file.hpp"

#include "import/vips.hpp"

// For a libvips that has librsvg built in, and hides it. Where librsvg can be called, it is, since libvips 8.14 gets
// the size of a point and of a millimetre wrong.
namespace sandglyph::player {

app::Image draw_svg(std::string_view bytes, int longest_side) {
    const Vips& vips = Vips::library();
    std::string svg{bytes};
    const auto page_at = [&](double scale) {
        // libvips also enlarges the page by its dots an inch over 72.
        return vips.run("svgload_buffer", vips.view_of(svg).get(), "dpi", 96.0, "scale", scale * 72 / 96);
    };
    Size page;
    try {
        const VipsPicture natural = page_at(1);
        page = {natural->Xsize, natural->Ysize};
    } catch (const Error& error) {
        throw_svg_error(bytes, error.what());
    }
    // A drawing that states no size would stay as it is while its page grew.
    const std::size_t root = svg.find("<svg");
    if (root != std::string::npos && svg.find("viewBox", root) > svg.find('>', root)) {
        svg.insert(root + 4, " viewBox='0 0 " + std::to_string(page.width) + " " + std::to_string(page.height) + "'");
    }
    return vips.draw_artwork(page_at, longest_side);
}

}  // namespace sandglyph::player
