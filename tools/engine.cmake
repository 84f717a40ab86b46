# Read inside ggml when llama.cpp is compiled for Windows. The rest is built at -O1, which takes half the time.
# GCC does not align Windows' stack for AVX, so aligned moves would crash.
add_compile_options(-O3 -Wa,-muse-unaligned-vector-move)

# MinGW-w64 10 has these only for a process, with the same layout and values.
foreach(name STATE CURRENT_VERSION EXECUTION_SPEED)
    add_compile_options($<$<COMPILE_LANGUAGE:C>:-DTHREAD_POWER_THROTTLING_${name}=PROCESS_POWER_THROTTLING_${name}>)
endforeach()

# The server needs the library for pictures and sound, which the app never calls.
function(hurry_mtmd)
    file(GLOB others ${CMAKE_SOURCE_DIR}/tools/mtmd/*.cpp)
    set_source_files_properties(${others} TARGET_DIRECTORY mtmd PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    set_target_properties(mtmd PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_options(mtmd PRIVATE -O0 -Wa,-mbig-obj)
endfunction()
cmake_language(DEFER DIRECTORY ${CMAKE_SOURCE_DIR} CALL hurry_mtmd)
