//! Operators on owned values, from those on references.

/// Given `+`, `-` and negation on `&T`, and `T::ZERO`, writes their other forms and `Sum`.
macro_rules! owned_operators {
    ($type:ty) => {
        owned_operators!($type, Add, add, AddAssign, add_assign);
        owned_operators!($type, Sub, sub, SubAssign, sub_assign);

        impl Neg for $type {
            type Output = Self;

            #[inline]
            fn neg(self) -> Self {
                -&self
            }
        }

        impl Sum for $type {
            fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
                terms.fold(Self::ZERO, Add::add)
            }
        }

        impl<'a> Sum<&'a $type> for $type {
            fn sum<I: Iterator<Item = &'a Self>>(terms: I) -> Self {
                terms.fold(Self::ZERO, Add::add)
            }
        }
    };
    ($type:ty, $trait:ident, $method:ident, $assign:ident, $assign_method:ident) => {
        owned_operators!($type, $trait, $method);

        impl<T: std::borrow::Borrow<$type>> $assign<T> for $type {
            #[inline]
            fn $assign_method(&mut self, other: T) {
                *self = <&$type>::$method(self, other.borrow());
            }
        }
    };
    ($type:ty, $trait:ident, $method:ident) => {
        owned_operators!(@mixed $type, $trait, $method, $type, $type);
        owned_operators!(@mixed $type, $trait, $method, $type, &$type);
        owned_operators!(@mixed $type, $trait, $method, &$type, $type);
    };
    (@mixed $type:ty, $trait:ident, $method:ident, $first:ty, $second:ty) => {
        impl $trait<$second> for $first {
            type Output = $type;

            #[inline]
            fn $method(self, other: $second) -> $type {
                <&$type as $trait<&$type>>::$method(&self, &other)
            }
        }
    };
}
