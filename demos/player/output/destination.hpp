#pragma once

#include "output/image.hpp"

#include <filesystem>

namespace player {

/// Where `render` writes: a PNG file, or raw frames on standard output.
class Destination {
public:
    /// Throws Error unless `output` is - or ends in .png.
    explicit Destination(const std::string& output);

    [[nodiscard]] bool takes_many_frames() const { return file_.empty(); }

    void write(const Image& image) const;
    /// Must be given every picture that is drawn.
    void write(const sandglyph::Picture& picture);

private:
    std::filesystem::path file_;
    Image frame_;
};

}  // namespace player
