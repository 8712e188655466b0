//! Structs that can grow. The caller says how large its own are, and may be older or newer than the library.

use std::marker::PhantomData;
use std::mem::MaybeUninit;

use crate::error::{MW_ERROR_SIZE, Result};
use crate::foreign::{check_array, required};

/// Far more than any struct will need, so that a size which was never set is not followed.
const MAX_STRUCT_BYTES: usize = 1024;

/// A struct that may gain fields. It must not end in padding, where an older caller would leave rubbish.
/// One that C fills must be valid whatever its bytes are, so its enums are `MaybeUninit` and its bools `Flag`.
pub(crate) trait Growable: Copy {
    const NAME: &str;
    /// The bytes that every caller has.
    const LEAST: usize;
}

macro_rules! growable {
    ($name:ident) => {
        $crate::sized::growable!($name, size_of::<usize>());
    };
    ($name:ident, optional from $field:ident) => {
        $crate::sized::growable!($name, std::mem::offset_of!($name, $field));
    };
    ($name:ident, $least:expr) => {
        impl $crate::sized::Growable for $name {
            const NAME: &str = stringify!($name);
            const LEAST: usize = $least;
        }
    };
}
pub(crate) use growable;

fn check_size<T: Growable>(size: usize, called: &str) -> Result {
    if (T::LEAST..=MAX_STRUCT_BYTES).contains(&size) && size.is_multiple_of(align_of::<T>()) {
        return Ok(());
    }
    Err(MW_ERROR_SIZE.because(format_args!("`{called}` is {size}; set it to sizeof({})", T::NAME)))
}

/// # Safety
/// `start` is aligned, and has `size` bytes.
#[inline]
unsafe fn read_sized<T: Growable>(start: *const T, size: usize) -> Result<T> {
    let known = size_of::<T>();
    // SAFETY: no more than `size` bytes are read, and any bytes make a valid `T`.
    unsafe {
        if size < known {
            let mut whole = MaybeUninit::<T>::zeroed();
            start.cast::<u8>().copy_to_nonoverlapping(whole.as_mut_ptr().cast(), size);
            return Ok(whole.assume_init());
        }
        if std::slice::from_raw_parts(start.add(1).cast::<u8>(), size - known).iter().any(|&byte| byte != 0) {
            return Err(MW_ERROR_SIZE.because(format_args!(
                "this {} has {size} bytes, and sets some beyond the {known} that this library knows",
                T::NAME
            )));
        }
        Ok(start.read())
    }
}

/// # Safety
/// `start` is NULL, or a struct that begins with its size.
unsafe fn size_at<T: Growable>(start: *const T, name: &str) -> Result<usize> {
    check_array(start, size_of::<T>(), 1, name)?;
    // SAFETY: it is not null, and is aligned.
    let size = unsafe { start.cast::<usize>().read() };
    check_size::<T>(size, "size").map(|()| size)
}

/// # Safety
/// `start` is NULL, or a struct that begins with its size.
pub(crate) unsafe fn read<T: Growable>(start: *const T, name: &str) -> Result<T> {
    // SAFETY: it has as many bytes as it says.
    unsafe { read_sized(start, size_at(start, name)?) }
}

/// As [`read`], where NULL asks for every default.
pub(crate) unsafe fn read_or_default<T: Growable>(start: *const T, name: &str) -> Result<T> {
    // SAFETY: any bytes make a valid `T`.
    unsafe { if start.is_null() { Ok(std::mem::zeroed()) } else { read(start, name) } }
}

/// Adds each struct of an array to `list`, as `convert` makes it.
///
/// # Safety
/// `start` is NULL, or has `count` times `stride` bytes.
#[inline]
pub(crate) unsafe fn read_array<T: Growable, R>(
    (start, stride, count): (*const T, usize, usize),
    name: &str,
    list: &mut Vec<R>,
    convert: impl Fn(T) -> Result<R>,
) -> Result {
    check_size::<T>(stride, "stride")?;
    check_array(start, stride, count, name)?;
    for index in 0..count {
        // SAFETY: it is within the array, and the stride keeps it aligned.
        let element = unsafe { read_sized(start.byte_add(index * stride), stride) };
        list.push(element.and_then(&convert).map_err(|error| error.at(format_args!("{name}[{index}]")))?);
    }
    Ok(())
}

/// The caller's struct, checked and ready to be filled.
pub(crate) struct Blank<'a, T> {
    start: *mut T,
    pub size: usize,
    call: PhantomData<&'a mut T>,
}

impl<T: Growable> Blank<'_, T> {
    /// # Safety
    /// `start` is NULL, or a struct that begins with its size.
    pub unsafe fn new(start: *mut T) -> Result<Self> {
        // SAFETY: the same promise.
        Ok(Self { start, size: unsafe { size_at(start, "out") }?, call: PhantomData })
    }

    #[inline]
    pub fn fill(self, value: T) {
        // SAFETY: exactly `size` bytes are written.
        unsafe {
            match self.size.checked_sub(size_of::<T>()) {
                Some(0) => self.start.write(value),
                Some(unknown) => {
                    self.start.write(value);
                    self.start.add(1).cast::<u8>().write_bytes(0, unknown);
                }
                None => (&raw const value).cast::<u8>().copy_to_nonoverlapping(self.start.cast(), self.size),
            }
        }
    }
}

/// Fills the caller's array, or only counts if it is NULL with no capacity.
///
/// # Safety
/// `start` is NULL, or has `capacity` times `stride` bytes.
#[inline]
pub(crate) unsafe fn write_array<T: Growable>(
    (start, stride, capacity): (*mut T, usize, usize),
    count: Option<&mut usize>,
    values: impl ExactSizeIterator<Item = T>,
) -> Result {
    let (count, needed) = (required(count, "count")?, values.len());
    *count = 0;
    check_size::<T>(stride, "stride")?;
    check_array(start, stride, capacity, "out")?;
    *count = needed;
    if start.is_null() {
        return Ok(());
    }
    if needed > capacity {
        return Err(MW_ERROR_SIZE.because(format_args!("`capacity` is {capacity}, and {needed} are needed")));
    }
    for (index, value) in (0..needed).zip(values) {
        // SAFETY: it is within the array, and the stride keeps it aligned.
        Blank { start: unsafe { start.byte_add(index * stride) }, size: stride, call: PhantomData }
            .fill(value);
    }
    Ok(())
}
