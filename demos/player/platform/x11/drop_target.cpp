#include "platform/x11/drop_target.hpp"

#include <X11/Xatom.h>
#include <glib.h>

#include <algorithm>
#include <span>

namespace sandglyph::player {
namespace {

constexpr const char* uri_list = "text/uri-list";

/// Reads a property whose items are bytes, or longs. It is empty if they are of another kind.
template <typename Item>
std::vector<Item> read_property(Display* display, ::Window window, Atom property) {
    constexpr long max_words = 1L << 20;
    Atom type = None;
    int format = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char* data = nullptr;
    XGetWindowProperty(display, window, property, 0, max_words, False, AnyPropertyType, &type, &format, &count, &left,
                       &data);
    const std::unique_ptr<unsigned char, decltype(&XFree)> owned{data, XFree};
    if (data == nullptr || format != (sizeof(Item) == 1 ? 8 : 32)) return {};
    const std::span items{reinterpret_cast<const Item*>(data), count};
    return {items.begin(), items.end()};
}

std::vector<std::filesystem::path> files_in(const std::string& list) {
    std::vector<std::filesystem::path> files;
    const std::unique_ptr<char*, decltype(&g_strfreev)> uris{g_uri_list_extract_uris(list.c_str()), g_strfreev};
    for (const char* uri : std::span{uris.get(), g_strv_length(uris.get())}) {
        const std::unique_ptr<char, decltype(&g_free)> file{g_filename_from_uri(uri, nullptr, nullptr), g_free};
        if (file) files.emplace_back(file.get());
    }
    return files;
}

}  // namespace

DropTarget::DropTarget(Display* display)
    : display_{display}, proxy_{XCreateSimpleWindow(display, XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)} {}

void DropTarget::stand_in_for(::Window window) {
    window_ = window;
    constexpr unsigned long protocol_version = 5;
    for (const ::Window each : {proxy_, window}) {
        set_property(display_, each, "XdndProxy", XA_WINDOW, proxy_);
        set_property(display_, each, "XdndAware", XA_ATOM, protocol_version);
    }
}

// The message holds three types, and a source that has more lists them in a property.
bool DropTarget::offers_files(const XClientMessageEvent& enter) const {
    const std::span values{enter.data.l};
    const std::vector<long> types = (values[1] & 1) != 0 ? read_property<long>(display_, source_, atom("XdndTypeList"))
                                                         : std::vector<long>{values.begin() + 2, values.end()};
    return std::ranges::count(types, static_cast<long>(atom(uri_list))) > 0;
}

void DropTarget::reply(const char* type, std::array<long, 4> values) const {
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = source_;
    event.xclient.message_type = atom(type);
    event.xclient.format = 32;
    event.xclient.data.l[0] = static_cast<long>(window_);
    std::ranges::copy(values, &event.xclient.data.l[1]);
    XSendEvent(display_, source_, False, NoEventMask, &event);
    XFlush(display_);
}

void DropTarget::finish(bool accepted) const {
    reply("XdndFinished", {accepted ? 1 : 0, accepted ? static_cast<long>(atom("XdndActionCopy")) : 0});
}

std::vector<std::filesystem::path> DropTarget::handle(const XEvent& event) {
    if (event.type == SelectionNotify) {
        std::vector<char> list;
        if (event.xselection.property != None) list = read_property<char>(display_, proxy_, event.xselection.property);
        std::vector<std::filesystem::path> files = files_in({list.begin(), list.end()});
        finish(!files.empty());
        return files;
    }
    if (event.type != ClientMessage) return {};
    const XClientMessageEvent& message = event.xclient;
    if (message.message_type == atom("XdndEnter")) {
        source_ = static_cast<::Window>(message.data.l[0]);
        accepts_ = offers_files(message);
    } else if (message.message_type == atom("XdndPosition")) {
        reply("XdndStatus", {accepts_ ? 1 : 0, 0, 0, accepts_ ? static_cast<long>(atom("XdndActionCopy")) : 0});
    } else if (message.message_type == atom("XdndDrop") && accepts_) {
        XConvertSelection(display_, atom("XdndSelection"), atom(uri_list), atom("XdndSelection"), proxy_,
                          static_cast<Time>(message.data.l[2]));
    } else if (message.message_type == atom("XdndDrop")) {
        finish(false);
    }
    return {};
}

}  // namespace sandglyph::player
