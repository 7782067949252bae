// Copies part of an image into the window, tinted. Nothing is filtered.

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(linear) texel: vec2f,
    @location(1) @interpolate(flat) tint: vec4f,
}

@group(0) @binding(0) var image: texture_2d<f32>;

@vertex
fn vertex(@location(0) position: vec2f, @location(1) texel: vec2f, @location(2) tint: vec4f) -> Corner {
    return Corner(vec4f(position, 0.0, 1.0), texel, tint);
}

@fragment
fn fragment(corner: Corner) -> @location(0) vec4f {
    return textureLoad(image, vec2i(corner.texel), 0) * corner.tint;
}
