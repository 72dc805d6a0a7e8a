#pragma once

#include "base/maths.hpp"

#include <sandglyph/error.hpp>

#include <cstdint>
#include <span>

namespace sandglyph::detail {

/// Reads the fields of one record of an OpenType table, in order. Throws Error if one lies past the table's end.
class TableReader {
public:
    /// `record` runs from the record's start to the end of the table.
    explicit TableReader(std::span<const unsigned char> record) : record_{record} {}

    /// An unsigned number of up to four bytes.
    std::uint32_t number(std::size_t bytes) {
        const std::size_t start = next_;
        skip(bytes);
        std::uint32_t value = 0;
        for (const unsigned char byte : record_.subspan(start, bytes)) value = value << 8U | byte;
        return value;
    }

    /// An FWORD, in the font's units.
    float coordinate() { return static_cast<std::int16_t>(number(2)); }
    Vec2 point() { return {coordinate(), coordinate()}; }
    float f2dot14() { return coordinate() / 0x4000; }
    float fixed() { return static_cast<float>(static_cast<std::int32_t>(number(4))) / 0x10000; }

    /// Reads an offset from the start of this record, and returns the record there.
    TableReader follow(std::size_t bytes) {
        TableReader target{record_};
        target.skip(number(bytes));
        return TableReader{record_.subspan(target.next_)};
    }

    /// Whether the next field is an offset of zero, which stands for no record.
    [[nodiscard]] bool at_null_offset() const { return TableReader{*this}.number(4) == 0; }

    void skip(std::uint64_t bytes) {
        if (bytes > record_.size() - next_) throw Error{"the font is damaged: one of its tables is cut short"};
        next_ += static_cast<std::size_t>(bytes);
    }

private:
    std::span<const unsigned char> record_;
    std::size_t next_ = 0;
};

}  // namespace sandglyph::detail
