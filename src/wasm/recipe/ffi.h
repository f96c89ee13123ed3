/* Stands in for libffi. GObject calls it only to emit a signal that has no marshaller, and Pango has none such. */
#pragma once

#include <stdlib.h>

typedef struct {
    size_t size;
} ffi_type, ffi_cif;
typedef unsigned long ffi_arg;

static ffi_type ffi_type_void, ffi_type_sint, ffi_type_uint, ffi_type_slong, ffi_type_ulong, ffi_type_sint64,
    ffi_type_uint64, ffi_type_float, ffi_type_double, ffi_type_pointer;

#define FFI_OK 0
#define ffi_prep_cif(...) (abort(), 0)
#define ffi_call(...) abort()
