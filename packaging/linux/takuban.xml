<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-takuban">
    <comment>Takuban campaign</comment>
    <comment xml:lang="ja">卓番のキャンペーン</comment>
    <comment xml:lang="zh_CN">卓番团文件</comment>
    <comment xml:lang="zh_TW">卓番團檔案</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="takuban"/>
    <glob pattern="*.takuban"/>
  </mime-type>
  <mime-type type="application/x-takuban-sheet">
    <comment>Takuban character</comment>
    <comment xml:lang="ja">卓番のキャラクター</comment>
    <comment xml:lang="zh_CN">卓番人物卡</comment>
    <comment xml:lang="zh_TW">卓番角色卡</comment>
    <sub-class-of type="application/json"/>
    <icon name="takuban"/>
    <glob pattern="*.takuban-sheet"/>
  </mime-type>
</mime-info>
