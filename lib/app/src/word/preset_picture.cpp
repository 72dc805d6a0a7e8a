#include "app/word/thumbnails.hpp"

#include <sandglyph/effect.hpp>
#include <sandglyph/settings.hpp>
#include <sandglyph/text.hpp>

namespace sandglyph::app {

Image preset_picture(Preset name, Size size) {
    Options options = default_settings(name).options;
    options.max_text_size = 1000;
    options.max_text_size_of_width = options.max_text_size_of_height = 1;
    options.text_box_width = 0.86F;
    options.formed_hold = Seconds{0};
    Effect effect{stencil_from_text("Sand", size, options), options};
    effect.seek(0.42 * options.release_time);
    Image image;
    update_image(image, effect.draw());
    return image;
}

}  // namespace sandglyph::app
