#include "platform/pictures.hpp"

#include "base/limits.hpp"
#include "platform/windows/win32.hpp"

#include <shlwapi.h>
#include <wincodec.h>
#include <wrl/client.h>

#include <sstream>
#include <utility>

namespace sandglyph::player {
namespace {

using Microsoft::WRL::ComPtr;

void check_decoded(HRESULT result) {
    if (SUCCEEDED(result)) return;
    std::ostringstream code;
    code << std::hex << static_cast<DWORD>(result);
    throw Error{"Windows cannot decode it, or lacks its codec (0x" + code.str() + ")"};
}

/// Lets a thread use COM for as long as the object lasts.
class ComScope {
public:
    ComScope() = default;
    ComScope(const ComScope&) = delete;
    ComScope& operator=(const ComScope&) = delete;
    ~ComScope() {
        if (started_) CoUninitialize();
    }

private:
    bool started_ = SUCCEEDED(CoInitializeEx(nullptr, COINIT_MULTITHREADED));
};

}  // namespace

std::optional<app::Image> decode_by_system(std::string_view bytes, int page) {
    const ComScope com;
    ComPtr<IWICImagingFactory> factory;
    check_decoded(
        CoCreateInstance(CLSID_WICImagingFactory, nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(factory.GetAddressOf())));
    ComPtr<IStream> stream;
    stream.Attach(SHCreateMemStream(reinterpret_cast<const BYTE*>(bytes.data()), static_cast<UINT>(bytes.size())));
    ComPtr<IWICBitmapDecoder> decoder;
    check_decoded(factory->CreateDecoderFromStream(stream.Get(), nullptr, WICDecodeMetadataCacheOnDemand, &decoder));
    ComPtr<IWICBitmapFrameDecode> frame;
    check_decoded(decoder->GetFrame(static_cast<UINT>(page), &frame));
    UINT width = 0;
    UINT height = 0;
    check_decoded(frame->GetSize(&width, &height));
    const Size size{static_cast<int>(width), static_cast<int>(height)};
    detail::check_logo_size(size);

    ComPtr<IWICBitmapSource> converted;
    check_decoded(WICConvertBitmapSource(GUID_WICPixelFormat32bppBGRA, frame.Get(), &converted));
    app::Image image{size};
    check_decoded(converted->CopyPixels(nullptr, 4 * width, static_cast<UINT>(image.pixels().size_bytes()),
                                        reinterpret_cast<BYTE*>(image.pixels().data())));
    for (Colour& pixel : image.pixels()) std::swap(pixel.r, pixel.b);
    return image;
}

void* find_in_vips(const char* name) {
    // The current folder is taken out of the search, since it may hold anyone's files.
    SetDllDirectoryW(L"");
    HMODULE library = LoadLibraryW(L"libvips-42.dll");
    if (library == nullptr) throw Error{"libvips-42.dll is needed beside the program, and cannot be loaded"};
    return reinterpret_cast<void*>(GetProcAddress(library, name));
}

}  // namespace sandglyph::player
