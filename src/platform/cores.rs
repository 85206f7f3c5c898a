//! Work that is shared among the cores. A page has only the one.

/// Does `work` on each of `items`, in no set order, and returns when all are done.
pub(crate) fn for_each<T: Send>(items: Vec<T>, work: impl Fn(T) + Sync + Send) {
    #[cfg(not(target_arch = "wasm32"))]
    {
        use rayon::prelude::*;
        items.into_par_iter().with_max_len(1).for_each(work);
    }
    #[cfg(target_arch = "wasm32")]
    items.into_iter().for_each(work);
}
