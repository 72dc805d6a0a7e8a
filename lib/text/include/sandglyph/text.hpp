#pragma once

#include <sandglyph/options.hpp>
#include <sandglyph/sequence.hpp>
#include <sandglyph/stencil.hpp>
#include <sandglyph/types.hpp>

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace sandglyph {

/// Is given one line about something that was drawn in another way than asked, such as a character that no font has.
using Warn = std::function<void(const std::string&)>;

/// Sets UTF-8 text on a canvas: wrapped if that makes it much larger, and never clipped.
/// Throws Error if the text is blank, too long or not UTF-8, or if the font, the size or an option cannot be used.
[[nodiscard]] Stencil stencil_from_text(std::string_view text, Size canvas, const Options& options = {},
                                        const Warn& warn = {});

/// A picture as its file has it, with any background and margins.
struct Logo {
    Size size;
    std::vector<Colour> pixels;           ///< rows from the top
    std::string name = "the logo";        ///< for messages
    std::vector<std::string> warnings{};  ///< what its decoder had to say, which is passed on with the slide's own
};

/// A text, or a logo with the text as its caption.
struct Slide {
    std::string text{};
    std::shared_ptr<const Logo> logo{};
    std::string caption{};  ///< A smaller line under the text. Under a logo it follows the text, as one more line.
};

/// Fits each slide to a canvas, with one grain for all. A logo loses its background and margins, as the options say.
/// Throws Error as `stencil_from_text` does, and for a blank logo. Warnings all come during this call.
[[nodiscard]] Sequence sequence_from_slides(const std::vector<Slide>& slides, Size canvas, const Options& options = {},
                                            const Warn& warn = {});

}  // namespace sandglyph
