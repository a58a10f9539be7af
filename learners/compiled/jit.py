"""The decorators for compiled code, and the only file that reaches into numba.

A *kernel* is called from Python, runs without the GIL and is kept on disk. A *helper* is compiled
into the kernels that call it; called from Python, it runs as the plain Python that it is. Neither
may allocate an array: the caller brings the memory, which spares all reference counting.

A kernel returns numbers or a plain tuple. numba crashes if Ctrl-C meets it building a NamedTuple.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import extending, types
from numba.core import caching
from numba.core.registry import CPUDispatcher

from learners.compiled.cache import KernelCache

Function = TypeVar("Function", bound=Callable[..., Any])

# No fastmath: it reorders sums, and the same seed must give the same weights everywhere.
_OPTIONS = {"nopython": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernels_in(cache: KernelCache) -> Callable[[Function], Function]:
    """Make the `@kernel` decorator of a package."""

    def kernel(function: Function) -> Function:
        compiled = _Compiled(
            function, targetoptions={**_OPTIONS, "nogil": True, "forceinline": True}
        )
        if cache.folder is not None:
            compiled._cache = _disk_cache(function, cache, cache.folder)
        return cast(Function, compiled)

    return kernel


def helper(function: Function) -> Function:
    return _helper(function, inline=True)


def large_helper(function: Function) -> Function:
    """A helper that is called, not copied into each caller, which keeps compiling quick.

    It may call itself, with the types that it was called with.
    """
    return _helper(function, inline=False)


def instruction(emit: Callable[[Any, Any], Any]) -> Callable[[Function], Function]:
    """Compile a function of one 64-bit integer to what `emit` asks of LLVM's builder."""

    def register(function: Function) -> Function:
        extending.type_callable(function)(lambda _: lambda bits: types.int64)
        extending.lower_builtin(function, types.int64)(
            lambda context, builder, signature, arguments: emit(builder, arguments[0])
        )
        return function

    return register


def _helper(function: Function, inline: bool) -> Function:
    options = {**_OPTIONS, "no_cpython_wrapper": True, "forceinline": inline}
    return cast(Function, _Helper(function, targetoptions=options))


class _Compiled(CPUDispatcher):  # type: ignore[misc]
    def get_call_template(self, args: Any, kws: Any) -> Any:
        """Compile once for all integers, where numba would compile once for each constant."""
        return super().get_call_template(tuple(map(types.unliteral, args)), kws)


class _Helper(_Compiled):
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.py_func(*args, **kwargs)


def _disk_cache(function: Callable[..., Any], cache: KernelCache, folder: Path) -> Any:
    class Locator(caching.InTreeCacheLocator):  # type: ignore[misc]
        def get_cache_path(self) -> str:
            return str(folder)

        def get_source_stamp(self) -> str:
            return folder.name

        @classmethod
        def from_function(cls, py_func: Any, py_file: str) -> Any:
            return cls(py_func, py_file)

    class Store(caching.CompileResultCacheImpl):  # type: ignore[misc]
        _locator_classes = (Locator,)

    class DiskCache(caching.FunctionCache):  # type: ignore[misc]
        _impl_class = Store

        def load_overload(self, signature: Any, context: Any) -> Any:
            # numba would first import all of its compiler, which finished code has no use for.
            try:
                return self._load_overload(signature, context)
            except Exception:  # A damaged pickle can raise anything. Compile again.
                with suppress(OSError):
                    self.flush()
                return None

        def save_overload(self, signature: Any, compiled: Any) -> None:
            if not cache.sources_changed():
                with suppress(OSError):  # A full disk costs only the next launch's time.
                    super().save_overload(signature, compiled)

    return DiskCache(function)
