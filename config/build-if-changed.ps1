# The build step of ballast.cmd. It exits with 0 once editor-app\target\launcher\app matches the sources.
Set-Location -LiteralPath (Split-Path -Parent $PSScriptRoot)
$app = 'editor-app\target\launcher\app'
$maven = if ($env:BALLAST_MVN) { $env:BALLAST_MVN } else { 'mvn' }

function Get-Sources($folder) {
    foreach ($item in Get-ChildItem -LiteralPath $folder) {
        if (-not $item.PSIsContainer) {
            "$($item.FullName) $($item.Length) $($item.LastWriteTimeUtc.Ticks)"
        } elseif ($item.Name -notin 'target', 'test') {
            Get-Sources $item.FullName
        }
    }
}

# A second start waits here, and then finds the work done.
$lock = New-Object System.Threading.Mutex($false, 'BallastBuild')
try { [void]$lock.WaitOne() } catch [System.Threading.AbandonedMutexException] { }
try {
    $sources = ('pom.xml', 'physics-runtime', 'backends', 'editor-app', 'icons' | ForEach-Object { Get-Sources $_ }) -join '|'
    if ((Test-Path "$app\sources") -and (Get-Content "$app\sources" -Encoding UTF8) -ceq $sources) { exit 0 }
    if (-not (Get-Command $maven -ErrorAction SilentlyContinue)) {
        'ballast: please install Maven (3.8 or later), and run this again.'
        exit 2
    }
    'Building Ballast...'
    Remove-Item $app -Recurse -ErrorAction SilentlyContinue
    $log = & $maven -B -q -Plauncher -Dquick '-Dmaven.test.skip' -pl editor-app -am package 2>&1
    if ($LASTEXITCODE -ne 0) {
        $log | ForEach-Object { "$_" }
        'ballast: the build failed. If the editor is open, close it and try again.'
        exit 2
    }
    Set-Content "$app\sources" $sources -Encoding UTF8
} finally {
    $lock.ReleaseMutex()
}
