#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace sandglyph {

/// The bytes of a font file. Copies share them, so one font serves any number of objects, on any thread.
class FontData {
public:
    /// Makes no font.
    FontData() = default;
    /// Copies the bytes, so the caller may free its own. They are checked when text is first set in them.
    FontData(const void* data, std::size_t size)
        : bytes_{std::make_shared<std::vector<std::byte>>(static_cast<const std::byte*>(data),
                                                          static_cast<const std::byte*>(data) + size)} {}

    /// Whether it was given bytes, even if none.
    explicit operator bool() const { return bytes_ != nullptr; }
    [[nodiscard]] std::span<const std::byte> bytes() const { return bytes_ ? *bytes_ : std::span<const std::byte>{}; }

    /// Copies of one font are equal. The bytes are not compared.
    friend bool operator==(const FontData&, const FontData&) = default;

private:
    std::shared_ptr<const std::vector<std::byte>> bytes_;
};

}  // namespace sandglyph
