// The tag by which the standard algorithms know a random-access iterator. Its header is slower to parse than
// this library, and bare toolchains lack it, so it is only declared, except where libc++ renames it.
#pragma once

#if __has_include(<__config>)
#include <iterator>
#else
namespace std {
struct random_access_iterator_tag;
} // namespace std
#endif
