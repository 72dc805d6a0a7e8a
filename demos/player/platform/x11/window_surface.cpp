#include "platform/x11/window_surface.hpp"

#include "base/rects.hpp"

#include <sys/shm.h>

#include <algorithm>
#include <bit>
#include <cstring>

namespace sandglyph::player {
namespace {

constexpr int pixel_bytes = 4;

int shift_for(unsigned long mask) {
    return static_cast<int>(std::bit_width(mask)) - 8;
}

/// Returns whether the server accepted the requests that `make` makes.
template <typename Make>
bool accepted(Display* display, Make&& make) {
    static bool failed = false;
    XSync(display, False);
    failed = false;
    const XErrorHandler previous = XSetErrorHandler([](Display* /*display*/, XErrorEvent* /*error*/) {
        failed = true;
        return 0;
    });
    make();
    XSync(display, False);
    XSetErrorHandler(previous);
    return !failed;
}

}  // namespace

WindowSurface::WindowSurface(Display* display, ::Window window, const XWindowAttributes& attributes, Rect area)
    : display_{display}, window_{window}, area_{area} {
    Visual* visual = attributes.visual;
    if (visual->c_class != TrueColor || attributes.depth < 24) throw Error{"the display needs at least 24-bit colour"};
    shifts_ = {shift_for(visual->red_mask), shift_for(visual->green_mask), shift_for(visual->blue_mask)};
    const auto depth = static_cast<unsigned>(attributes.depth);
    if (!share_memory(visual, depth)) {
        own_pixels_.resize(detail::area_of(area_));
        image_ = XCreateImage(display, visual, depth, ZPixmap, 0, reinterpret_cast<char*>(own_pixels_.data()),
                              static_cast<unsigned>(area.width()), static_cast<unsigned>(area.height()), 32, 0);
        image_->byte_order = std::endian::native == std::endian::little ? LSBFirst : MSBFirst;
    }
    context_ = XCreateGC(display, window, 0, nullptr);
}

// Sharing memory fails with a server on another machine.
bool WindowSurface::share_memory(Visual* visual, unsigned depth) {
    if (XShmQueryExtension(display_) == False) return false;
    segment_.shmid = ::shmget(IPC_PRIVATE, detail::area_of(area_) * pixel_bytes, IPC_CREAT | 0600);
    if (segment_.shmid < 0) return false;
    segment_.shmaddr = static_cast<char*>(::shmat(segment_.shmid, nullptr, 0));
    const bool shared = reinterpret_cast<std::intptr_t>(segment_.shmaddr) != -1 &&
                        accepted(display_, [&] { XShmAttach(display_, &segment_); });
    ::shmctl(segment_.shmid, IPC_RMID, nullptr);
    if (!shared) {
        ::shmdt(segment_.shmaddr);
        return false;
    }
    image_ = XShmCreateImage(display_, visual, depth, ZPixmap, segment_.shmaddr, &segment_,
                             static_cast<unsigned>(area_.width()), static_cast<unsigned>(area_.height()));
    return true;
}

WindowSurface::~WindowSurface() {
    if (own_pixels_.empty()) {
        XShmDetach(display_, &segment_);
        ::shmdt(segment_.shmaddr);
    }
    XFree(image_);
    XFreeGC(display_, context_);
}

void WindowSurface::show(const Picture& picture) {
    const auto [red, green, blue] = shifts_;
    // Where a window has alpha, X wants it premultiplied, as a Picture's already is.
    const std::uint32_t alpha = image_->depth == 32 ? 0xff000000U : 0;
    // Whole numbers, with red in the low byte, vectorise far better than four bytes do.
    const auto converted = [alpha, r = red, g = green, b = blue](std::uint32_t pixel) {
        return (pixel & 0xffU) << r | (pixel >> 8U & 0xffU) << g | (pixel >> 16U & 0xffU) << b | (pixel & alpha);
    };
    for (const Rect part : picture.changed) {
        for (int y = part.top; y < part.bottom; ++y) {
            const auto start = static_cast<std::size_t>(std::ptrdiff_t{y} * picture.size.width + part.left);
            std::uint32_t* const row = reinterpret_cast<std::uint32_t*>(image_->data) + start;
            const auto count = static_cast<std::size_t>(part.width());
            std::memcpy(row, &picture.pixels[start], count * sizeof(Colour));
            std::transform(row, row + count, row, converted);
        }
    }
    for (const Rect part : picture.changed) put(part);
    // The server must have read the pixels before they change again.
    if (!picture.changed.empty()) XSync(display_, False);
}

void WindowSurface::redraw() const {
    put({0, 0, area_.width(), area_.height()});
    XSync(display_, False);
}

void WindowSurface::put(Rect part) const {
    const Point to{area_.left + part.left, area_.top + part.top};
    const auto width = static_cast<unsigned>(part.width());
    const auto height = static_cast<unsigned>(part.height());
    if (own_pixels_.empty()) {
        XShmPutImage(display_, window_, context_, image_, part.left, part.top, to.x, to.y, width, height, False);
    } else {
        XPutImage(display_, window_, context_, image_, part.left, part.top, to.x, to.y, width, height);
    }
}

}  // namespace sandglyph::player
