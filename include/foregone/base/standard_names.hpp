// The standard names by which algorithms know an iterator, and structured bindings a type's parts. Their
// header is slower to parse than this library, and bare toolchains lack it, so they are only declared, except
// where libc++ renames them.
#pragma once

#include <stddef.h>

#if __has_include(<__config>)
#include <iterator>
#else
namespace std {

struct random_access_iterator_tag;

template <class Type>
struct tuple_size;

template <size_t Which, class Type>
struct tuple_element;

} // namespace std
#endif
