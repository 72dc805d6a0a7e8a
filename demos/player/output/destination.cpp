#include "output/destination.hpp"

#include "cli/values.hpp"
#include "platform/files.hpp"

namespace player {

Destination::Destination(const std::string& output) {
    if (output == "-") {
        if (prints_to_terminal())
            refuse("-o", output, "would write raw frames to the terminal: pipe them to a program");
    } else if (lower_case(output).ends_with(".png")) {
        file_ = output;
    } else {
        refuse("-o", output, "has no known format: use a .png file, or - for raw frames");
    }
}

void Destination::write(const Image& image) const {
    if (takes_many_frames()) return print(std::as_bytes(image.values()));
    write_file(file_, encode_png(image));
}

void Destination::write(const sandglyph::Picture& picture) {
    follow(frame_, picture);
    write(frame_);
}

}  // namespace player
